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
      stdout: "2921489099 5 a b\0"
      stderr: |
        cksum: missing: No such file or directory
  expect:
    exit: 4
    items:
      - '{"path":"a b","digest":"2921489099","algorithm":"crc","size_bytes":5}'
    result: '{"total":1,"truncated":false,"incomplete":true}'
    error: "not_found: cksum: missing: No such file or directory"
- args:
    - -a
    - sha1
  runs:
    - argv:
        - --zero
        - -a
        - sha1
      exit: 0
      stdout: "SHA1 (-) = aa785adca3fcdfe1884ae840e13c6d294a2414e8\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":null,"digest":"aa785adca3fcdfe1884ae840e13c6d294a2414e8","algorithm":"sha1","size_bytes":null}'
    result: '{"total":1,"truncated":false}'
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
        a: OK
        b: FAILED
        a: OK
        b: FAILED
        a: OK
        b: FAILED
      stderr: |
        cksum: WARNING: 4 computed checksums did NOT match
  expect:
    exit: 1
    items:
      - '{"path":"a","status":"ok"}'
      - '{"path":"b","status":"mismatch"}'
      - '{"path":"a","status":"ok"}'
      - '{"path":"b","status":"mismatch"}'
      - '{"path":"a","status":"ok"}'
      - '{"path":"b","status":"mismatch"}'
      - '{"path":"a","status":"ok"}'
      - '{"path":"b","status":"mismatch"}'
    result: '{"total":8,"truncated":false}'
