# Written by `clispec-wrap manifest test --record`.
- args:
    - rm
    - kept
  runs:
    - argv:
        - rm
        - kept
      exit: 0
      stdout: |
        rm 'kept'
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
          /tmp/example-z1CFRr/work
        stderr: ""
    - name: git -c core.fsmonitor= ls-files -z --full-name -- kept
      value:
        code: 0
        stdout: "kept\0"
        stderr: ""
    - name: files on disk
      value:
        - 2397330 2 1799078605709.6511
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tedited\0"
        stderr: ""
    - name: files on disk
      value:
        - null
  expect:
    exit: 0
    result: "{\"count\":1,\"files\":[{\"path\":\"kept\",\"index\":\"deleted\",\"worktree\":\"deleted\"}],\"summary\":[\"rm 'kept'\"],\"changed\":true}"
- args:
    - rm
    - -n
    - --cached
    - edited
  runs:
    - argv:
        - rm
        - -n
        - --cached
        - edited
      exit: 0
      stdout: |
        rm 'edited'
      stderr: ""
  expect:
    exit: 0
    result: '{"count":1,"files":[{"path":"edited","index":"deleted","worktree":null}],"summary":[],"changed":false}'
