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
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-W1kAOm/work/.git
          9a7baf7dbd4a27aaada896a5bdf1cd7d5abf84f5
          refs/heads/main
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tf\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-W1kAOm/work
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-W1kAOm/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-W1kAOm/work/.git
          b148d8886b582d2fe3af3928d25d1f8bfae6cad0
          refs/heads/main
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 0\tf\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-W1kAOm/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: files on disk
      value:
        - 2396946 2 1799078603359.027
  expect:
    exit: 0
    result: '{"branch":"main","hash":"b148d8886b582d2fe3af3928d25d1f8bfae6cad0","previous_branch":"main","previous_hash":"9a7baf7dbd4a27aaada896a5bdf1cd7d5abf84f5","operation":null,"count":1,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"summary":["Applying: Second"],"changed":true}'
