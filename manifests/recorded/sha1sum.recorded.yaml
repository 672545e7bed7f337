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
      stdout: "aa785adca3fcdfe1884ae840e13c6d294a2414e8  a b\0"
      stderr: |
        sha1sum: missing: No such file or directory
  expect:
    exit: 4
    items:
      - '{"path":"a b","digest":"aa785adca3fcdfe1884ae840e13c6d294a2414e8"}'
    result: '{"total":1,"truncated":false,"incomplete":true}'
    error: "not_found: sha1sum: missing: No such file or directory"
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
        sha1sum: WARNING: 6 lines are improperly formatted
        sha1sum: WARNING: 1 computed checksum did NOT match
  expect:
    exit: 1
    items:
      - '{"path":"a","status":"ok"}'
      - '{"path":"b","status":"mismatch"}'
    result: '{"total":2,"truncated":false}'
