# Written by `clispec-wrap manifest test --record`.
- args:
    - cat
    - a.txt
  runs:
    - argv:
        - cat
        - --non-interactive
        - a.txt
      exit: 0
      stdout: |
        one
      stderr: ""
  expect:
    exit: 0
    bytes: 4
