# Written by `clispec-wrap manifest test --record`.
- args:
    - .
    - -name
    - skip
    - -prune
    - -o
    - -name
    - "*.log"
    - -print
  runs:
    - argv:
        - .
        - -name
        - skip
        - -prune
        - -o
        - -name
        - "*.log"
        - -printf
        - p%y%p\0
      exit: 0
      stdout: "pf./b c.log\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"./b c.log","type":"file"}'
    result: '{"total":1,"truncated":false}'
- args:
    - .
    - -name
    - "*.tmp"
    - -delete
  runs:
    - argv:
        - .
        - -name
        - "*.tmp"
        - (
        - -delete
        - -printf
        - d%y%p\0
        - )
      exit: 0
      stdout: "df./a.tmp\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"./a.tmp","type":"file"}'
    result: '{"total":1,"truncated":false,"changed":true}'
