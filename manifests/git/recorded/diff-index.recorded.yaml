# Written by `clispec-wrap manifest test --record`.
- args:
    - diff-index
    - --quiet
    - HEAD
    - --
  runs:
    - argv:
        - diff-index
        - --quiet
        - HEAD
        - --
      exit: 1
      stdout: ""
      stderr: ""
  expect:
    exit: 1
    result: '{"unchanged":false}'
