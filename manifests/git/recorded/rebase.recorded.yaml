# Written by `clispec-wrap manifest test --record`.
- args:
    - rebase
    - main
    - topic
  runs:
    - argv:
        - rebase
        - main
        - topic
      exit: 0
      stdout: ""
      stderr: "Rebasing (1/1)\r\r\e[KSuccessfully rebased and updated refs/heads/topic.\n"
  looks:
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-2wTEhR/work/.git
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
          /tmp/example-2wTEhR/work
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-2wTEhR/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-2wTEhR/work/.git
          3a6958861bac0f68a79fa7727ac1e906ab92ff43
          refs/heads/topic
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
          /tmp/example-2wTEhR/work/.git
        stderr: ""
    - name: files on disk
      value:
        - 2397585 2 1799078603511.94
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"topic","hash":"3a6958861bac0f68a79fa7727ac1e906ab92ff43","previous_branch":"main","previous_hash":"ebdab910e46ef0cfd16682890d8217a91ed41fea","operation":null,"count":1,"files":[{"path":"g","index":"added","worktree":"added"}],"conflicts":[],"summary":[],"changed":true}'
- args:
    - rebase
    - clash
  runs:
    - argv:
        - rebase
        - clash
      exit: 1
      stdout: |
        Auto-merging f
        CONFLICT (content): Merge conflict in f
      stderr: "Rebasing (1/1)\rerror: could not apply ebdab91... Second\nhint: Resolve all conflicts manually, mark them as resolved with\nhint: \"git add/rm <conflicted_files>\", then run \"git rebase --continue\".\nhint: You can instead skip this commit: run \"git rebase --skip\".\nhint: To abort and get back to the state before \"git rebase\", run \"git rebase --abort\".\nCould not apply ebdab91... Second\n"
  looks:
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-QfTMoa/work/.git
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
          /tmp/example-QfTMoa/work
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-QfTMoa/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-QfTMoa/work/.git
          65a8ff11c6f521b3fc49c3cf98d78cc9b45f9ad2
          HEAD
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "M 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 1\tf\0M 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 2\tf\0M 100644 00750edc07d6415dcc07ae0351e9397b0222b7ba 3\tf\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-QfTMoa/work/.git
        stderr: ""
    - name: files on disk
      value:
        - 2396962 50 1799078603693.9387
    - name: operation
      value: rebase
  expect:
    exit: 5
    result: '{"branch":null,"hash":"65a8ff11c6f521b3fc49c3cf98d78cc9b45f9ad2","previous_branch":"main","previous_hash":"ebdab910e46ef0cfd16682890d8217a91ed41fea","operation":"rebase","count":1,"files":[{"path":"f","index":"unmerged","worktree":"modified"}],"conflicts":["f"],"summary":[],"changed":true,"incomplete":true}'
    error: "conflict: CONFLICT (content): Merge conflict in f"
