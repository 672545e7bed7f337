# Written by `clispec-wrap manifest test --record`.
- args:
    - delete
    - --force
    - a.txt
  runs:
    - argv:
        - delete
        - --non-interactive
        - --force
        - a.txt
      exit: 0
      stdout: |
        D         a.txt
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a.txt","action":"deleted"}'
    result: '{"total":1,"truncated":false,"revision":null,"changed":true}'
