# Written by `clispec-wrap manifest test --record`.
- args:
    - restore
    - .
  runs:
    - argv:
        - restore
        - .
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 1195b063ddc0a079361c036a6f17878b7aaa2fc4\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d edited\0"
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
        stdout: "# branch.oid 1195b063ddc0a079361c036a6f17878b7aaa2fc4\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"edited","index":null,"worktree":"modified"}],"conflicts":[],"changed":true}'
