# Written by `clispec-wrap manifest test --record`.
- args:
    - a b
    - missing
  runs:
    - argv:
        - a b
        - missing
      exit: 1
      stdout: |
        57461     1 a b
      stderr: |
        sum: missing: No such file or directory
  expect:
    exit: 4
    items:
      - '{"path":"a b","digest":"57461","blocks":1}'
    result: '{"total":1,"truncated":false,"incomplete":true}'
    error: "not_found: sum: missing: No such file or directory"
