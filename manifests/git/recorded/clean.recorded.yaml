# Written by `clispec-wrap manifest test --record`.
- args:
    - clean
    - -fd
  runs:
    - argv:
        - clean
        - -fd
      exit: 0
      stdout: |
        Removing new file
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"new file","skipped":false}'
    result: '{"total":1,"truncated":false,"changed":true}'
