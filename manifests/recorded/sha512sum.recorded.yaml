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
      stdout: "052cf2a5a608ce906d08d0d59d85d33b4d324cf0f14822aef727e700edd9dccfe6eb3613e0e32f047e5f36cfd0a67634325253d6c626eb6d3f3f74b28fe3903d  a b\0"
      stderr: |
        sha512sum: missing: No such file or directory
  expect:
    exit: 4
    items:
      - '{"path":"a b","digest":"052cf2a5a608ce906d08d0d59d85d33b4d324cf0f14822aef727e700edd9dccfe6eb3613e0e32f047e5f36cfd0a67634325253d6c626eb6d3f3f74b28fe3903d"}'
    result: '{"total":1,"truncated":false,"incomplete":true}'
    error: "not_found: sha512sum: missing: No such file or directory"
- args:
    - -c
    - list
  runs:
    - argv:
        - -c
        - list
      exit: 1
      stdout: |
        a: OK
        b: FAILED
      stderr: |
        sha512sum: WARNING: 6 lines are improperly formatted
        sha512sum: WARNING: 1 computed checksum did NOT match
  expect:
    exit: 1
    items:
      - '{"path":"a","status":"ok"}'
      - '{"path":"b","status":"mismatch"}'
    result: '{"total":2,"truncated":false}'
