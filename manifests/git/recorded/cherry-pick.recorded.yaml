# Written by `clispec-wrap manifest test --record`.
- args:
    - cherry-pick
    - topic
  runs:
    - argv:
        - cherry-pick
        - topic
      exit: 0
      stdout: |
        [main 3a69588] Topic
         Date: Mon Jan 4 16:03:23 2027 +0000
         1 file changed, 1 insertion(+)
         create mode 100644 g
      stderr: ""
  looks:
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-REcmDx/work/.git
          ebdab910e46ef0cfd16682890d8217a91ed41fea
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
          /tmp/example-REcmDx/work
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-REcmDx/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-REcmDx/work/.git
          3a6958861bac0f68a79fa7727ac1e906ab92ff43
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
          /tmp/example-REcmDx/work/.git
        stderr: ""
    - name: files on disk
      value:
        - 2398881 2 1799078603142.014
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"main","hash":"3a6958861bac0f68a79fa7727ac1e906ab92ff43","previous_branch":"main","previous_hash":"ebdab910e46ef0cfd16682890d8217a91ed41fea","operation":null,"count":1,"files":[{"path":"g","index":"added","worktree":"added"}],"conflicts":[],"summary":["[main 3a69588] Topic","Date: Mon Jan 4 16:03:23 2027 +0000","1 file changed, 1 insertion(+)","create mode 100644 g"],"changed":true}'
