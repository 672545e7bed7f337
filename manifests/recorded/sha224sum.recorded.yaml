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
      stdout: "439ec63efdfd595c38d52db82dbf0e160f0f4cad0294b5e0407fc273  a b\0"
      stderr: |
        sha224sum: missing: No such file or directory
  expect:
    exit: 4
    items:
      - '{"path":"a b","digest":"439ec63efdfd595c38d52db82dbf0e160f0f4cad0294b5e0407fc273"}'
    result: '{"total":1,"truncated":false,"incomplete":true}'
    error: "not_found: sha224sum: missing: No such file or directory"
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
        sha224sum: list: no properly formatted checksum lines found
  expect:
    exit: 2
    error: "usage: sha224sum: list: no properly formatted checksum lines found"
