# Written by `clispec-wrap manifest test --record`.
- args:
    - -p
    - build/out
  runs:
    - argv:
        - -v
        - -p
        - build/out
      exit: 0
      stdout: |
        mkdir: created directory 'build'
        mkdir: created directory 'build/out'
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"build"}'
      - '{"path":"build/out"}'
    result: '{"total":2,"truncated":false,"changed":true}'
- args:
    - -p
    - a/b c
  runs:
    - argv:
        - -v
        - -p
        - a/b c
      exit: 0
      stdout: |
        mkdir: created directory 'a'
        mkdir: created directory 'a/b c'
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a"}'
      - '{"path":"a/b c"}'
    result: '{"total":2,"truncated":false,"changed":true}'
- args:
    - lock
  runs:
    - argv:
        - -v
        - lock
      exit: 1
      stdout: ""
      stderr: |
        mkdir: cannot create directory ‘lock’: File exists
  expect:
    exit: 5
    error: "conflict: mkdir: cannot create directory ‘lock’: File exists"
