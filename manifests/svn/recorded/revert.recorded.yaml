# Written by `clispec-wrap manifest test --record`.
- args:
    - revert
    - a.txt
  runs:
    - argv:
        - revert
        - --non-interactive
        - a.txt
      exit: 0
      stdout: |
        Reverted 'a.txt'
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a.txt","action":"reverted"}'
    result: '{"total":1,"truncated":false,"changed":true}'
