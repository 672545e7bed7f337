# Written by `clispec-wrap manifest test --record`.
- args:
    - a
    - b -> c
    - folder
  runs:
    - argv:
        - -v
        - a
        - b -> c
        - folder
      exit: 0
      stdout: |
        renamed 'a' -> 'folder/a'
        renamed 'b -> c' -> 'folder/b -> c'
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"source":"a","destination":"folder/a","backup":null}'
      - '{"source":"b -> c","destination":"folder/b -> c","backup":null}'
    result: '{"total":2,"truncated":false,"changed":true}'
- args:
    - missing
    - b
  runs:
    - argv:
        - -v
        - missing
        - b
      exit: 1
      stdout: ""
      stderr: |
        mv: cannot stat 'missing': No such file or directory
  expect:
    exit: 4
    error: "not_found: mv: cannot stat 'missing': No such file or directory"
