# Written by `clispec-wrap manifest test --record`.
- args:
    - cherry
    - v1
  runs:
    - argv:
        - -c
        - i18n.logOutputEncoding=UTF-8
        - cherry
        - --verbose
        - v1
      exit: 0
      stdout: |
        + 8c0c5f97227e9f67ca8878a79f166effcd7a72e0 Two
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"hash":"8c0c5f97227e9f67ca8878a79f166effcd7a72e0","in_upstream":false,"subject":"Two"}'
    result: '{"total":1,"truncated":false}'
