# Written by `clispec-wrap manifest test --record`.
- args:
    - reset
    - --hard
    - HEAD~1
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - reset
        - --hard
        - HEAD~1
      exit: 0
      stdout: |
        HEAD is now at 09d4025 First
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 7e1ead67d5da2d7970b68ee7becca33a65fb8e04\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-fFDfiG/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 09d40252a967df69e1345cbf8af0b5c201caf6a0\0# branch.head main\0"
        stderr: ""
    - name: operation
      value: null
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 7e1ead67d5da2d7970b68ee7becca33a65fb8e04 09d40252a967df69e1345cbf8af0b5c201caf6a0 --
      value:
        code: 0
        stdout: ":100644 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f d00491fd7e5bb6fa28c517a0bb32b8b506539d4d M\0f\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"branch":"main","hash":"09d40252a967df69e1345cbf8af0b5c201caf6a0","previous_branch":"main","previous_hash":"7e1ead67d5da2d7970b68ee7becca33a65fb8e04","operation":null,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"changed":true}'
