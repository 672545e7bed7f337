# Written by `clispec-wrap manifest test --record`.
- args:
    - format-patch
    - "-1"
    - -o
    - out
  runs:
    - argv:
        - format-patch
        - "-1"
        - -o
        - out
      exit: 0
      stdout: |
        out/0001-One.patch
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"out/0001-One.patch"}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - format-patch
    - --stdout
    - HEAD
  runs:
    - argv:
        - format-patch
        - --stdout
        - HEAD
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
