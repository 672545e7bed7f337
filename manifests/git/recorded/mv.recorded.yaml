# Written by `clispec-wrap manifest test --record`.
- args:
    - mv
    - kept
    - moved
  runs:
    - argv:
        - mv
        - kept
        - moved
        - --verbose
      exit: 0
      stdout: |
        Renaming kept to moved
      stderr: ""
  looks:
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name -- :(literal)kept
      value:
        code: 0
        stdout: "kept\0"
        stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"moved","original_path":"kept"}'
    result: '{"total":1,"truncated":false,"changed":true}'
