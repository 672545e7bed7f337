# Written by `clispec-wrap manifest test --record`.
- args:
    - am
    - ../mail
  runs:
    - argv:
        - am
        - ../mail
      exit: 0
      stdout: |
        Applying: Second
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 6fba555e7c88087ec2e71ea801d02146d67bbec0\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-eBjnkn/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid e70a1005f7b5a970a89b4b7d06e090f34ee2c166\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-eBjnkn/work/.git
        stderr: ""
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 6fba555e7c88087ec2e71ea801d02146d67bbec0 e70a1005f7b5a970a89b4b7d06e090f34ee2c166 --
      value:
        code: 0
        stdout: ":100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f M\0f\0"
        stderr: ""
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"main","hash":"e70a1005f7b5a970a89b4b7d06e090f34ee2c166","previous_branch":"main","previous_hash":"6fba555e7c88087ec2e71ea801d02146d67bbec0","operation":null,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"changed":true}'
