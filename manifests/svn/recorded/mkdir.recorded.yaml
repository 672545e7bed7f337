# Written by `clispec-wrap manifest test --record`.
- args:
    - mkdir
    - docs
  runs:
    - argv:
        - mkdir
        - --non-interactive
        - docs
      exit: 0
      stdout: |
        A         docs
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"docs","action":"added"}'
    result: '{"total":1,"truncated":false,"revision":null,"changed":true}'
