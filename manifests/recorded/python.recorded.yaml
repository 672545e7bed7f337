# Written by `clispec-wrap manifest test --record`.
- args:
    - -c
    - print(6 * 7)
  runs:
    - argv:
        - -c
        - print(6 * 7)
      exit: 0
      stdout: |
        42
      stderr: ""
  expect:
    exit: 0
    result: '{"parsed":false,"text":"42\n"}'
