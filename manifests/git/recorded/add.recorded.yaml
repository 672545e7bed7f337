# Written by `clispec-wrap manifest test --record`.
- args:
    - add
    - -A
  runs:
    - argv:
        - add
        - -A
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tedited\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tkept\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 0\tedited\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tkept\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tnew file\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"count":2,"files":[{"path":"edited","index":"modified","worktree":null},{"path":"new file","index":"added","worktree":null}],"changed":true}'
- args:
    - add
    - --dry-run
    - .
  runs:
    - argv:
        - add
        - --dry-run
        - .
      exit: 0
      stdout: |
        add 'edited'
        add 'new file'
      stderr: ""
  looks:
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tedited\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tkept\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"count":2,"files":[{"path":"edited","index":"modified","worktree":null},{"path":"new file","index":"added","worktree":null}],"changed":false}'
