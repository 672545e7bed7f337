# Written by `clispec-wrap manifest test --record`.
- args:
    - merge
    - topic
  runs:
    - argv:
        - merge
        - topic
      exit: 0
      stdout: |
        Merge made by the 'ort' strategy.
         g | 1 +
         1 file changed, 1 insertion(+)
         create mode 100644 g
      stderr: ""
  looks:
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-c21Fgc/work/.git
          839f22a3d10a3be2a043321f3aafe46bb3cc86f0
          refs/heads/main
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 00750edc07d6415dcc07ae0351e9397b0222b7ba 0\tf\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-c21Fgc/work
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-c21Fgc/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-c21Fgc/work/.git
          9dc4ca61b65405b9113d07f7725a4d6b4810a852
          refs/heads/main
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 00750edc07d6415dcc07ae0351e9397b0222b7ba 0\tf\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tg\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-c21Fgc/work/.git
        stderr: ""
    - name: files on disk
      value:
        - 2398433 2 1799078602894.8997
    - name: operation
      value: null
  expect:
    exit: 0
    result: "{\"branch\":\"main\",\"hash\":\"9dc4ca61b65405b9113d07f7725a4d6b4810a852\",\"previous_branch\":\"main\",\"previous_hash\":\"839f22a3d10a3be2a043321f3aafe46bb3cc86f0\",\"operation\":null,\"count\":1,\"files\":[{\"path\":\"g\",\"index\":\"added\",\"worktree\":\"added\"}],\"conflicts\":[],\"summary\":[\"Merge made by the 'ort' strategy.\",\"g | 1 +\",\"1 file changed, 1 insertion(+)\",\"create mode 100644 g\"],\"changed\":true}"
- args:
    - merge
    - clash
  runs:
    - argv:
        - merge
        - clash
      exit: 1
      stdout: |
        Auto-merging f
        CONFLICT (content): Merge conflict in f
        Automatic merge failed; fix conflicts and then commit the result.
      stderr: ""
  looks:
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-x2PyTw/work/.git
          839f22a3d10a3be2a043321f3aafe46bb3cc86f0
          refs/heads/main
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 00750edc07d6415dcc07ae0351e9397b0222b7ba 0\tf\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-x2PyTw/work
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-x2PyTw/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-x2PyTw/work/.git
          839f22a3d10a3be2a043321f3aafe46bb3cc86f0
          refs/heads/main
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "M 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 1\tf\0M 100644 00750edc07d6415dcc07ae0351e9397b0222b7ba 2\tf\0M 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 3\tf\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-x2PyTw/work/.git
        stderr: ""
    - name: files on disk
      value:
        - 2397505 39 1799078603025.3442
    - name: operation
      value: merge
  expect:
    exit: 5
    result: '{"branch":"main","hash":"839f22a3d10a3be2a043321f3aafe46bb3cc86f0","previous_branch":"main","previous_hash":"839f22a3d10a3be2a043321f3aafe46bb3cc86f0","operation":"merge","count":1,"files":[{"path":"f","index":"unmerged","worktree":"modified"}],"conflicts":["f"],"summary":[],"changed":true,"incomplete":true}'
    error: "conflict: CONFLICT (content): Merge conflict in f"
