# Written by `clispec-wrap manifest test --record`.
- args:
    - version
  runs:
    - argv:
        - version
      exit: 0
      stdout: |
        git version 2.39.5
      stderr: ""
  expect:
    exit: 0
    result: '{"version":"2.39.5","major":2,"minor":39}'
