# Written by `clispec-wrap manifest test --record`.
- args:
    - revert
    - HEAD
  runs:
    - argv:
        - revert
        - HEAD
      exit: 0
      stdout: |
        [main a0422f1] Revert "Second"
         Date: Mon Jan 4 16:03:23 2027 +0000
         1 file changed, 1 insertion(+), 1 deletion(-)
      stderr: ""
  looks:
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-CVv6Yg/work/.git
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
          /tmp/example-CVv6Yg/work
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-CVv6Yg/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-CVv6Yg/work/.git
          a0422f13fe552191e69145845312e358e056fab7
          refs/heads/main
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
          /tmp/example-CVv6Yg/work/.git
        stderr: ""
    - name: files on disk
      value:
        - 2394069 2 1799078603262.014
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"main","hash":"a0422f13fe552191e69145845312e358e056fab7","previous_branch":"main","previous_hash":"ebdab910e46ef0cfd16682890d8217a91ed41fea","operation":null,"count":1,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"summary":["[main a0422f1] Revert \"Second\"","Date: Mon Jan 4 16:03:23 2027 +0000","1 file changed, 1 insertion(+), 1 deletion(-)"],"changed":true}'
