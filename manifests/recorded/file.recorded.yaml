# Written by `clispec-wrap manifest test --record`.
- args:
    - /dev/null
  runs:
    - argv:
        - --brief
        - /dev/null
      exit: 0
      stdout: |
        character special (1/3)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"/dev/null","description":"character special (1/3)","mime_type":null,"encoding":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - a b
    - missing
  runs:
    - argv:
        - --brief
        - a b
        - missing
      exit: 0
      stdout: |
        ASCII text
        cannot open `missing' (No such file or directory)
      stderr: ""
  expect:
    exit: 4
    items:
      - '{"path":"a b","description":"ASCII text","mime_type":null,"encoding":null}'
    result: '{"total":1,"truncated":false,"incomplete":true}'
    error: "not_found: cannot open `missing' (No such file or directory)"
- args:
    - -i
    - a
  runs:
    - argv:
        - --brief
        - -i
        - a
      exit: 0
      stdout: |
        text/plain; charset=us-ascii
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a","description":null,"mime_type":"text/plain","encoding":"us-ascii"}'
    result: '{"total":1,"truncated":false}'
