# Written by `clispec-wrap manifest test --record`.
- args:
    - revert
    - HEAD
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - revert
        - HEAD
      exit: 0
      stdout: |
        [main 837527d] Revert "Second"
         Date: Sat Jan 2 14:03:30 2027 +0000
         1 file changed, 1 insertion(+), 1 deletion(-)
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 6198875d38a2e554713dd3f889d1005cc3fc608c\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-Iw5vc3/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 837527d70f264b8d5d013533a64dfc6821a69196\0# branch.head main\0"
        stderr: ""
    - name: operation
      value: null
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 6198875d38a2e554713dd3f889d1005cc3fc608c 837527d70f264b8d5d013533a64dfc6821a69196 --
      value:
        code: 0
        stdout: ":100644 100644 00750edc07d6415dcc07ae0351e9397b0222b7ba d00491fd7e5bb6fa28c517a0bb32b8b506539d4d M\0f\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"branch":"main","hash":"837527d70f264b8d5d013533a64dfc6821a69196","previous_branch":"main","previous_hash":"6198875d38a2e554713dd3f889d1005cc3fc608c","operation":null,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"changed":true}'
