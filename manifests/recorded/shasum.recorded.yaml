# Written by `clispec-wrap manifest test --record`.
- args:
    - -a
    - "256"
    - a b
    - missing
  runs:
    - argv:
        - -a
        - "256"
        - a b
        - missing
      exit: 1
      stdout: |
        b9e68e1bea3e5b19ca6b2f98b73a54b73daafaa250484902e09982e07a12e733  a b
      stderr: |
        shasum: missing: No such file or directory
  expect:
    exit: 4
    items:
      - '{"path":"a b","digest":"b9e68e1bea3e5b19ca6b2f98b73a54b73daafaa250484902e09982e07a12e733"}'
    result: '{"total":1,"truncated":false,"incomplete":true}'
    error: "not_found: shasum: missing: No such file or directory"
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
        shasum: WARNING: 1 computed checksum did NOT match
  expect:
    exit: 1
    items:
      - '{"path":"a","status":"ok"}'
      - '{"path":"b","status":"mismatch"}'
    result: '{"total":2,"truncated":false}'
