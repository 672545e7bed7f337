# Written by `clispec-wrap manifest test --record`.
- args:
    - diff-files
    - --quiet
  runs:
    - argv:
        - diff-files
        - --quiet
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"unchanged":true}'
