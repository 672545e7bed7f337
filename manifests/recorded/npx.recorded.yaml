# Written by `clispec-wrap manifest test --record`.
- args:
    - -c
    - echo hello
  runs:
    - argv:
        - -c
        - echo hello
      exit: 0
      stdout: |
        hello
      stderr: ""
  expect:
    exit: 0
    result: '{"parsed":false,"text":"hello\n"}'
