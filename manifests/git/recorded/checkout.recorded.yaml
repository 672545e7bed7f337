# Written by `clispec-wrap manifest test --record`.
- args:
    - checkout
    - -b
    - fix
    - topic
  runs:
    - argv:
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
        stdout: "# branch.oid 7fe489224b77928b19f98f468f3e4350165424c2\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-xCTjCV/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 3bd4515e7fbf79d68aa03f1020598efa7ea15d03\0# branch.head fix\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-xCTjCV/work/.git
        stderr: ""
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 7fe489224b77928b19f98f468f3e4350165424c2 3bd4515e7fbf79d68aa03f1020598efa7ea15d03 --
      value:
        code: 0
        stdout: ":100644 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f d00491fd7e5bb6fa28c517a0bb32b8b506539d4d M\0f\0"
        stderr: ""
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"fix","hash":"3bd4515e7fbf79d68aa03f1020598efa7ea15d03","previous_branch":"main","previous_hash":"7fe489224b77928b19f98f468f3e4350165424c2","operation":null,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"changed":true}'
