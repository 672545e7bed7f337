# Written by `clispec-wrap manifest test --record`.
- args:
    - check-ignore
    - -vn
    - a.log
    - new
  runs:
    - argv:
        - check-ignore
        - -vn
        - a.log
        - new
      exit: 0
      stdout: |
        .gitignore:1:*.log	a.log
        ::	new
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a.log","ignored":true,"pattern":"*.log","source":".gitignore","line_number":1}'
      - '{"path":"new","ignored":false,"pattern":null,"source":null,"line_number":null}'
    result: '{"total":2,"truncated":false}'
