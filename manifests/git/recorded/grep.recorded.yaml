# Written by `clispec-wrap manifest test --record`.
- args:
    - grep
    - -n
    - -B1
    - two
  runs:
    - argv:
        - -c
        - grep.fullName=false
        - grep
        - -z
        - --no-color
        - --line-number
        - --column
        - -B1
        - two
      exit: 0
      stdout: "a: b\01\0one\na: b\02\01\0two\nBinary file image matches\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a: b","revision":null,"line_number":1,"column":null,"text":"one","context":true,"binary":false}'
      - '{"path":"a: b","revision":null,"line_number":2,"column":1,"text":"two","context":false,"binary":false}'
      - '{"path":"image","revision":null,"line_number":null,"column":null,"text":null,"context":false,"binary":true}'
    result: '{"total":3,"truncated":false}'
- args:
    - grep
    - three
  runs:
    - argv:
        - -c
        - grep.fullName=false
        - grep
        - -z
        - --no-color
        - --line-number
        - --column
        - three
      exit: 1
      stdout: ""
      stderr: ""
  expect:
    exit: 1
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - grep
    - -l
    - two
    - HEAD
  runs:
    - argv:
        - -c
        - grep.fullName=false
        - grep
        - -z
        - --no-color
        - -l
        - two
        - HEAD
      exit: 0
      stdout: "HEAD:a: b\0HEAD:image\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a: b","revision":"HEAD"}'
      - '{"path":"image","revision":"HEAD"}'
    result: '{"total":2,"truncated":false}'
- args:
    - grep
    - -c
    - o
  runs:
    - argv:
        - -c
        - grep.fullName=false
        - grep
        - -z
        - --no-color
        - -c
        - o
      exit: 0
      stdout: "a: b\02\nimage\01\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a: b","revision":null,"count":2}'
      - '{"path":"image","revision":null,"count":1}'
    result: '{"total":2,"truncated":false}'
- args:
    - grep
    - -q
    - two
  runs:
    - argv:
        - -c
        - grep.fullName=false
        - grep
        - -z
        - --no-color
        - -q
        - two
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"matched":true}'
