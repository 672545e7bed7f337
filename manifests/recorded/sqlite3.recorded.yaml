# Written by `clispec-wrap manifest test --record`.
- args:
    - ":memory:"
    - select 1 as one
  runs:
    - argv:
        - ":memory:"
        - select 1 as one
        - -json
      exit: 0
      stdout: |
        [{"one":1}]
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"row":{"one":1}}'
    result: '{"total":1,"truncated":false,"changed":null}'
- args:
    - -safe
    - -readonly
    - a.db
    - select * from people
  runs:
    - argv:
        - -safe
        - -readonly
        - a.db
        - select * from people
        - -json
      exit: 0
      stdout: |
        [{"id":1,"name":"one"},
        {"id":2,"name":null}]
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"row":{"id":1,"name":"one"}}'
      - '{"row":{"id":2,"name":null}}'
    result: '{"total":2,"truncated":false,"changed":false}'
