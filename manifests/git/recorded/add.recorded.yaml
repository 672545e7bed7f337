# Written by `clispec-wrap manifest test --record`.
- args:
    - add
    - -A
  runs:
    - argv:
        - add
        - -A
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid e6c70ed7d6964e75afbc0530ac09bb0eaa8bd301\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d edited\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid e6c70ed7d6964e75afbc0530ac09bb0eaa8bd301\0# branch.head main\01 M. N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f edited\01 A. N... 000000 100644 100644 0000000000000000000000000000000000000000 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d new file\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"edited","index":"modified","worktree":null},{"path":"new file","index":"added","worktree":null}],"changed":true}'
- args:
    - add
    - --dry-run
    - .
  runs:
    - argv:
        - add
        - --dry-run
        - .
      exit: 0
      stdout: |
        add 'edited'
        add 'new file'
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid e6c70ed7d6964e75afbc0530ac09bb0eaa8bd301\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d edited\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"edited","index":"modified","worktree":null},{"path":"new file","index":"added","worktree":null}],"changed":false}'
