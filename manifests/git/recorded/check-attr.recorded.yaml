# Written by `clispec-wrap manifest test --record`.
- args:
    - check-attr
    - -a
    - run.sh
  runs:
    - argv:
        - check-attr
        - -z
        - -a
        - run.sh
      exit: 0
      stdout: "run.sh\0text\0set\0run.sh\0eol\0lf\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"run.sh","attribute":"text","value":"set"}'
      - '{"path":"run.sh","attribute":"eol","value":"lf"}'
    result: '{"total":2,"truncated":false}'
