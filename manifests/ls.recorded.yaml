# Written by `clispec-wrap manifest test --record`.
- args: []
  runs:
    - argv:
        - "-1"
      exit: 0
      stdout: |
        a
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"a"}'
    result: '{"total":1,"truncated":false}'
