# Written by `clispec-wrap manifest test --record`.
- args:
    - a
    - b c
  runs:
    - argv:
        - a
        - b c
      exit: 0
      stdout: |2
         1  2  8 a
         3  3  6 b c
         4  5 14 total
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a","lines":1,"words":2,"characters":null,"bytes":8,"max_line_length":null}'
      - '{"path":"b c","lines":3,"words":3,"characters":null,"bytes":6,"max_line_length":null}'
    result: '{"total":2,"truncated":false,"totals":{"lines":4,"words":5,"characters":null,"bytes":14,"max_line_length":null}}'
- args:
    - -l
  runs:
    - argv:
        - -l
      exit: 0
      stdout: |
        2
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":null,"lines":2,"words":null,"characters":null,"bytes":null,"max_line_length":null}'
    result: '{"total":1,"truncated":false,"totals":{"lines":2,"words":null,"characters":null,"bytes":null,"max_line_length":null}}'
