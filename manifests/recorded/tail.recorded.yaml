# Written by `clispec-wrap manifest test --record`.
- args:
    - -n
    - "2"
    - a
    - b
  runs:
    - argv:
        - -n
        - "2"
        - a
        - b
      exit: 0
      stdout: |-
        ==> a <==
        4
        5

        ==> b <==
        no newline
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a","text":"4"}'
      - '{"path":"a","text":"5"}'
      - '{"path":"b","text":"no newline"}'
    result: '{"total":3,"truncated":false}'
- args:
    - missing
  runs:
    - argv:
        - missing
      exit: 1
      stdout: ""
      stderr: |
        tail: cannot open 'missing' for reading: No such file or directory
  expect:
    exit: 4
    error: "not_found: tail: cannot open 'missing' for reading: No such file or directory"
- args:
    - -f
    - -n
    - "1"
  runs:
    - argv:
        - -f
        - -n
        - "1"
      exit: 0
      stdout: |
        two
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":null,"text":"two"}'
    result: '{"total":1,"truncated":false}'
