# Written by `clispec-wrap manifest test --record`.
- args:
    - hash-object
    - run.sh
  runs:
    - argv:
        - hash-object
        - run.sh
      exit: 0
      stdout: |
        d00491fd7e5bb6fa28c517a0bb32b8b506539d4d
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"hash":"d00491fd7e5bb6fa28c517a0bb32b8b506539d4d"}'
    result: '{"total":1,"truncated":false}'
