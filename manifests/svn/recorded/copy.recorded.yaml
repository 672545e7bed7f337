# Written by `clispec-wrap manifest test --record`.
- args:
    - copy
    - a.txt
    - b.txt
  runs:
    - argv:
        - copy
        - --non-interactive
        - a.txt
        - b.txt
      exit: 0
      stdout: |
        A         b.txt
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"b.txt","action":"added"}'
    result: '{"total":1,"truncated":false,"revision":null,"changed":true}'
