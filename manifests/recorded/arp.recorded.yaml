# Written by `clispec-wrap manifest test --record`.
- args:
    - -n
  runs:
    - argv:
        - -a
        - -n
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false}'
