# Written by `clispec-wrap manifest test --record`.
- args:
    - switch
    - topic
  runs:
    - argv:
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
        stdout: "# branch.oid 5c96e7ae7a34c67069e8cb2292e4c19655247446\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-smDC88/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid db32521b59699dd8e1f68bdad2963a67192cac8c\0# branch.head topic\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-smDC88/work/.git
        stderr: ""
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 5c96e7ae7a34c67069e8cb2292e4c19655247446 db32521b59699dd8e1f68bdad2963a67192cac8c --
      value:
        code: 0
        stdout: ":100644 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f d00491fd7e5bb6fa28c517a0bb32b8b506539d4d M\0f\0"
        stderr: ""
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"topic","hash":"db32521b59699dd8e1f68bdad2963a67192cac8c","previous_branch":"main","previous_hash":"5c96e7ae7a34c67069e8cb2292e4c19655247446","operation":null,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"changed":true}'
