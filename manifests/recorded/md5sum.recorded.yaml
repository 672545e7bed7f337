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
      stdout: "e1cbb0c3879af8347246f12c559a86b5  a b\0"
      stderr: |
        md5sum: missing: No such file or directory
  expect:
    exit: 4
    items:
      - '{"path":"a b","digest":"e1cbb0c3879af8347246f12c559a86b5"}'
    result: '{"total":1,"truncated":false,"incomplete":true}'
    error: "not_found: md5sum: missing: No such file or directory"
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
        md5sum: WARNING: 6 lines are improperly formatted
        md5sum: WARNING: 1 computed checksum did NOT match
  expect:
    exit: 1
    items:
      - '{"path":"a","status":"ok"}'
      - '{"path":"b","status":"mismatch"}'
    result: '{"total":2,"truncated":false}'
