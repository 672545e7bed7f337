# Written by `clispec-wrap manifest test --record`.
- args:
    - clean
    - -fd
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
