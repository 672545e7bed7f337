# Written by `clispec-wrap manifest test --record`.
- args:
    - shortlog
    - -sne
    - HEAD
  runs:
    - argv:
        - -c
        - i18n.logOutputEncoding=UTF-8
        - -c
        - format.pretty=medium
        - shortlog
        - -sne
        - HEAD
      exit: 0
      stdout: |2
             2	Test <test@example.invalid>
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"Test","email":"test@example.invalid","count":2,"subjects":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - shortlog
    - HEAD
  runs:
    - argv:
        - -c
        - i18n.logOutputEncoding=UTF-8
        - -c
        - format.pretty=medium
        - shortlog
        - HEAD
      exit: 0
      stdout: |+
        Test (2):
              One
              Two

      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"Test","email":null,"count":2,"subjects":["One","Two"]}'
    result: '{"total":1,"truncated":false}'
