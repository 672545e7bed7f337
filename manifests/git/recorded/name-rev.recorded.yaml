# Written by `clispec-wrap manifest test --record`.
- args:
    - name-rev
    - HEAD
  runs:
    - argv:
        - name-rev
        - HEAD
      exit: 0
      stdout: |
        HEAD main
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"revision":"HEAD","name":"main"}'
    result: '{"total":1,"truncated":false}'
