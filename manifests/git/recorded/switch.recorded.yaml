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
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-qn1UV3/work/.git
          da862e71f6aadebf80375ded622a55ff67ac3ddc
          refs/heads/main
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 0\tf\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-qn1UV3/work
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-qn1UV3/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-qn1UV3/work/.git
          6991bf55ee088c7e8c234776fc9eb923e0fef82b
          refs/heads/topic
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tf\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-qn1UV3/work/.git
        stderr: ""
    - name: files on disk
      value:
        - 2397505 2 1799078602322.014
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"topic","hash":"6991bf55ee088c7e8c234776fc9eb923e0fef82b","previous_branch":"main","previous_hash":"da862e71f6aadebf80375ded622a55ff67ac3ddc","operation":null,"count":1,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"changed":true}'
