# Written by `clispec-wrap manifest test --record`.
- args:
    - switch
    - topic
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - switch
        - topic
      exit: 0
      stdout: ""
      stderr: |
        Switched to branch 'topic'
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 86365cfb6243eee1263f53cda9ba3e62b4757fe1\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-mcDYKL/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 4e530177c0f7cbc320dce6c6cb6f5bcb8681f4ed\0# branch.head topic\0"
        stderr: ""
    - name: operation
      value: null
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 86365cfb6243eee1263f53cda9ba3e62b4757fe1 4e530177c0f7cbc320dce6c6cb6f5bcb8681f4ed --
      value:
        code: 0
        stdout: ":100644 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f d00491fd7e5bb6fa28c517a0bb32b8b506539d4d M\0f\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"branch":"topic","hash":"4e530177c0f7cbc320dce6c6cb6f5bcb8681f4ed","previous_branch":"main","previous_hash":"86365cfb6243eee1263f53cda9ba3e62b4757fe1","operation":null,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"changed":true}'
