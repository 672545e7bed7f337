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
        ------d-------e------- a b
      stderr: |
        lsattr: No such file or directory while trying to stat missing
  expect:
    exit: 4
    items:
      - '{"path":"a b","flags":"de","attributes":["no_dump","extents"],"generation":null,"project":null}'
    result: '{"total":1,"truncated":false,"incomplete":true}'
    error: "not_found: lsattr: No such file or directory while trying to stat missing"
