# Written by `clispec-wrap manifest test --record`.
- args:
    - symbolic-ref
    - --short
    - HEAD
  runs:
    - argv:
        - symbolic-ref
        - --short
        - HEAD
      exit: 0
      stdout: |
        main
      stderr: ""
  expect:
    exit: 0
    result: '{"target":"main"}'
