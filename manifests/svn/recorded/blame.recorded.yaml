# Written by `clispec-wrap manifest test --record`.
- args:
    - blame
    - a.txt
  runs:
    - argv:
        - blame
        - --non-interactive
        - a.txt
      exit: 0
      stdout: |2
             1    someone one
             -          - two
      stderr: ""
  expect:
    exit: 0
    bytes: 44
