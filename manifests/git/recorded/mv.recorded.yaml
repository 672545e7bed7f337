# Written by `clispec-wrap manifest test --record`.
- args:
    - mv
    - kept
    - moved
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - mv
        - kept
        - moved
        - --verbose
      exit: 0
      stdout: |
        Renaming kept to moved
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"moved","original_path":"kept"}'
    result: '{"total":1,"truncated":false,"changed":true}'
