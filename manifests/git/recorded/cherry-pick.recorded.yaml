# Written by `clispec-wrap manifest test --record`.
- args:
    - cherry-pick
    - topic
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - cherry-pick
        - topic
      exit: 0
      stdout: |
        [main b2b2b14] Topic
         Date: Sat Jan 2 14:03:28 2027 +0000
         1 file changed, 1 insertion(+)
         create mode 100644 g
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 08c97d3f63734e94c37a5cfedcfe3b59ab28b14f\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-3hDfIj/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid b2b2b1489cb4b13d1efc48e6207b0ba1c082d4f6\0# branch.head main\0"
        stderr: ""
    - name: operation
      value: null
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 08c97d3f63734e94c37a5cfedcfe3b59ab28b14f b2b2b1489cb4b13d1efc48e6207b0ba1c082d4f6 --
      value:
        code: 0
        stdout: ":000000 100644 0000000000000000000000000000000000000000 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d A\0g\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"branch":"main","hash":"b2b2b1489cb4b13d1efc48e6207b0ba1c082d4f6","previous_branch":"main","previous_hash":"08c97d3f63734e94c37a5cfedcfe3b59ab28b14f","operation":null,"files":[{"path":"g","index":"added","worktree":"added"}],"conflicts":[],"changed":true}'
