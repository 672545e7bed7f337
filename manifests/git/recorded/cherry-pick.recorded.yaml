# Written by `clispec-wrap manifest test --record`.
- args:
    - cherry-pick
    - topic
  runs:
    - argv:
        - cherry-pick
        - topic
      exit: 0
      stdout: |
        [main e9f07ae] Topic
         Date: Sat Jan 2 14:17:56 2027 +0000
         1 file changed, 1 insertion(+)
         create mode 100644 g
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 140a0fe1489176654e933d26a99ab05bebfd6625\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-0CoQPV/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid e9f07ae9bc00af1247c0626e94ed818cf8c17e88\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-0CoQPV/work/.git
        stderr: ""
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 140a0fe1489176654e933d26a99ab05bebfd6625 e9f07ae9bc00af1247c0626e94ed818cf8c17e88 --
      value:
        code: 0
        stdout: ":000000 100644 0000000000000000000000000000000000000000 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d A\0g\0"
        stderr: ""
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"main","hash":"e9f07ae9bc00af1247c0626e94ed818cf8c17e88","previous_branch":"main","previous_hash":"140a0fe1489176654e933d26a99ab05bebfd6625","operation":null,"files":[{"path":"g","index":"added","worktree":"added"}],"conflicts":[],"changed":true}'
