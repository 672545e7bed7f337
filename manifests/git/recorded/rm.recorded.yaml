# Written by `clispec-wrap manifest test --record`.
- args:
    - rm
    - kept
  runs:
    - argv:
        - rm
        - kept
      exit: 0
      stdout: |
        rm 'kept'
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid ec8b32f2a0e42fec42d653ba0a2dc542410ef331\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d edited\0"
        stderr: ""
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          0cfbf08886fca9a91cb753ec8734c84fcbe52c9f
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid ec8b32f2a0e42fec42d653ba0a2dc542410ef331\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d edited\01 D. N... 100644 000000 000000 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0000000000000000000000000000000000000000 kept\0"
        stderr: ""
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          0cfbf08886fca9a91cb753ec8734c84fcbe52c9f
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"kept","index":"deleted","worktree":"deleted"}],"changed":true}'
- args:
    - rm
    - -n
    - --cached
    - edited
  runs:
    - argv:
        - rm
        - -n
        - --cached
        - edited
      exit: 0
      stdout: |
        rm 'edited'
      stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"edited","index":"deleted","worktree":null}],"changed":false}'
