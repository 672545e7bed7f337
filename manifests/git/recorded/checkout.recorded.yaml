# Written by `clispec-wrap manifest test --record`.
- args:
    - checkout
    - -b
    - fix
    - topic
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - checkout
        - -b
        - fix
        - topic
      exit: 0
      stdout: ""
      stderr: |
        Switched to a new branch 'fix'
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 5689fc9c28d52b139fdbf1283977575752a9429e\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-WUDAET/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 40c029dd2dfabc64931b97248555da6522b19978\0# branch.head fix\0"
        stderr: ""
    - name: operation
      value: null
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 5689fc9c28d52b139fdbf1283977575752a9429e 40c029dd2dfabc64931b97248555da6522b19978 --
      value:
        code: 0
        stdout: ":100644 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f d00491fd7e5bb6fa28c517a0bb32b8b506539d4d M\0f\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"branch":"fix","hash":"40c029dd2dfabc64931b97248555da6522b19978","previous_branch":"main","previous_hash":"5689fc9c28d52b139fdbf1283977575752a9429e","operation":null,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"changed":true}'
