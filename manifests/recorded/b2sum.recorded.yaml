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
      stdout: "0ce888cc5eeae06f9e69eddce97e0f99c3f4c5ca1aeeaa9efe186d8063cf1fcbcce6e3061158423989ae7f24a6d79a9899f87a7ca3f610fef25f0dec14e1025d  a b\0"
      stderr: |
        b2sum: missing: No such file or directory
  expect:
    exit: 4
    items:
      - '{"path":"a b","digest":"0ce888cc5eeae06f9e69eddce97e0f99c3f4c5ca1aeeaa9efe186d8063cf1fcbcce6e3061158423989ae7f24a6d79a9899f87a7ca3f610fef25f0dec14e1025d"}'
    result: '{"total":1,"truncated":false,"incomplete":true}'
    error: "not_found: b2sum: missing: No such file or directory"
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
        b2sum: list: no properly formatted checksum lines found
  expect:
    exit: 2
    error: "usage: b2sum: list: no properly formatted checksum lines found"
