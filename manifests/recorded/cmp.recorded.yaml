# Written by `clispec-wrap manifest test --record`.
- args:
    - /dev/null
    - /dev/null
  runs:
    - argv:
        - --print-bytes
        - /dev/null
        - /dev/null
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"identical":true,"byte":null,"line":null,"first_value":null,"second_value":null,"shorter":null}'
- args:
    - a
    - b
  runs:
    - argv:
        - --print-bytes
        - a
        - b
      exit: 1
      stdout: |
        a b differ: byte 4, line 2 is 142 b 143 c
      stderr: ""
  expect:
    exit: 1
    result: '{"identical":false,"byte":4,"line":2,"first_value":98,"second_value":99,"shorter":null}'
- args:
    - -s
    - a
    - b
  runs:
    - argv:
        - --print-bytes
        - a
        - b
      exit: 1
      stdout: ""
      stderr: |
        cmp: EOF on a after byte 2, line 1
  expect:
    exit: 1
    result: '{"identical":false,"byte":3,"line":2,"first_value":null,"second_value":null,"shorter":"a"}'
- args:
    - -l
    - a
    - b
  runs:
    - argv:
        - -l
        - a
        - b
      exit: 1
      stdout: |
        1 141 170
        3 143 171
      stderr: |
        cmp: EOF on a after byte 3
  expect:
    exit: 1
    items:
      - '{"byte":1,"first_value":97,"second_value":120}'
      - '{"byte":3,"first_value":99,"second_value":121}'
    result: '{"total":2,"truncated":false,"shorter":"a"}'
