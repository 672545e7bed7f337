# Written by `clispec-wrap manifest test --record`.
- args:
    - move
    - a.txt
    - b.txt
  runs:
    - argv:
        - move
        - --non-interactive
        - a.txt
        - b.txt
      exit: 0
      stdout: |
        A         b.txt
        D         a.txt
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"b.txt","action":"added"}'
      - '{"path":"a.txt","action":"deleted"}'
    result: '{"total":2,"truncated":false,"revision":null,"changed":true}'
