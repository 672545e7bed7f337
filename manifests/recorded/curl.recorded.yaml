# Written by `clispec-wrap manifest test --record`.
- args:
    - -sS
    - file:///dev/null
  runs:
    - argv:
        - -sS
        - file:///dev/null
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
- args:
    - -sS
    - file:///no/such/file
  runs:
    - argv:
        - -sS
        - file:///no/such/file
      exit: 37
      stdout: ""
      stderr: |
        curl: (37) Couldn't open file /no/such/file
  expect:
    exit: 4
    error: "not_found: curl: (37) Couldn't open file /no/such/file"
