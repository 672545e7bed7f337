# Written by `clispec-wrap manifest test --record`.
- args:
    - add
    - new.txt
  runs:
    - argv:
        - add
        - --non-interactive
        - new.txt
      exit: 0
      stdout: |
        A         new.txt
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"new.txt","action":"added"}'
    result: '{"total":1,"truncated":false,"changed":true}'
