# Written by `clispec-wrap manifest test --record`.
- args:
    - a b
    - missing
  runs:
    - argv:
        - --zero
        - a b
        - missing
      exit: 1
      stdout: "d5756d25f308e0b025f9fa7f22297b6d98518727e2437802ac804638218eed8d86dda3e38cf1146e4ef9410c99e293b1  a b\0"
      stderr: |
        sha384sum: missing: No such file or directory
  expect:
    exit: 4
    items:
      - '{"path":"a b","digest":"d5756d25f308e0b025f9fa7f22297b6d98518727e2437802ac804638218eed8d86dda3e38cf1146e4ef9410c99e293b1"}'
    result: '{"total":1,"truncated":false,"incomplete":true}'
    error: "not_found: sha384sum: missing: No such file or directory"
- args:
    - -c
    - list
  runs:
    - argv:
        - -c
        - list
      exit: 1
      stdout: ""
      stderr: |
        sha384sum: list: no properly formatted checksum lines found
  expect:
    exit: 2
    error: "usage: sha384sum: list: no properly formatted checksum lines found"
