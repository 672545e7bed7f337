# Written by `clispec-wrap manifest test --record`.
- args:
    - logins
  runs:
    - argv:
        - --short
        - logins
      exit: 0
      stdout: |
        root     pts/0        2023-11-14 22:13 (a.invalid)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"user":"root","terminal":"pts/0","login_time":"2023-11-14T22:13:00Z","host":"a.invalid"}'
    result: '{"total":1,"truncated":false}'
- args:
    - -b
    - logins
  runs:
    - argv:
        - --short
        - -b
        - logins
      exit: 0
      stdout: |2
                 system boot  2023-11-14 22:00
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"boot_time":"2023-11-14T22:00:00Z"}'
    result: '{"total":1,"truncated":false}'
