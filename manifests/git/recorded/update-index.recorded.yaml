# Written by `clispec-wrap manifest test --record`.
- args:
    - update-index
    - --chmod=+x
    - run.sh
  runs:
    - argv:
        - update-index
        - --chmod=+x
        - run.sh
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 dfdb8b771ce07609491fa2e83698969fd917a135 0\t.gitattributes\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\trun.sh\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 dfdb8b771ce07609491fa2e83698969fd917a135 0\t.gitattributes\0H 100755 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\trun.sh\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"count":1,"files":[{"path":"run.sh","index":"modified","worktree":null}],"marks":[],"changed":true}'
