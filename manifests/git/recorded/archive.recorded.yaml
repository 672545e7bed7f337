# Written by `clispec-wrap manifest test --record`.
- args:
    - archive
    - nothing
  runs:
    - argv:
        - archive
        - nothing
      exit: 128
      stdout: ""
      stderr: |
        fatal: not a valid object name: nothing
  expect:
    exit: 4
    error: "not_found: fatal: not a valid object name: nothing"
