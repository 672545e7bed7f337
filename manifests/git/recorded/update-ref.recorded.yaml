# Written by `clispec-wrap manifest test --record`.
- args:
    - update-ref
    - refs/heads/copy
    - HEAD
  runs:
    - argv:
        - update-ref
        - refs/heads/copy
        - HEAD
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git rev-parse -q --verify refs/heads/copy
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git symbolic-ref -q refs/heads/copy
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git rev-parse -q --verify refs/heads/copy
      value:
        code: 0
        stdout: |
          6af1c8b2cb2c3db38feafe3aa6182d5694622ab1
        stderr: ""
    - name: git symbolic-ref -q refs/heads/copy
      value:
        code: 1
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    result: '{"hash":"6af1c8b2cb2c3db38feafe3aa6182d5694622ab1","previous_hash":null,"changed":true}'
