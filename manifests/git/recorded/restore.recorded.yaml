# Written by `clispec-wrap manifest test --record`.
- args:
    - restore
    - .
  runs:
    - argv:
        - restore
        - .
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tedited\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tkept\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-i4WLAp/work
        stderr: ""
    - name: git -c core.fsmonitor= ls-files -z --full-name -- .
      value:
        code: 0
        stdout: "edited\0kept\0"
        stderr: ""
    - name: files on disk
      value:
        - 2397374 2 1799078605860.5513
        - 2397375 2 1799078605856.3674
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tedited\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tkept\0"
        stderr: ""
    - name: files on disk
      value:
        - 2397374 2 1799078605879.4207
        - 2397375 2 1799078605856.3674
  expect:
    exit: 0
    result: '{"count":1,"files":[{"path":"edited","index":null,"worktree":"modified"}],"conflicts":[],"changed":true}'
