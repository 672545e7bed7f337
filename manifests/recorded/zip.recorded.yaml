# Written by `clispec-wrap manifest test --record`.
- args:
    - -qr
    - a
    - d
    - missing
    - -x
    - "*.log"
  runs:
    - argv:
        - -p
        - -r
        - a
        - d
        - missing
        - -x
        - "*.log"
      exit: 0
      stdout: |
        	zip warning: name not matched: missing
          adding: d/ (stored 0%)
          adding: d/numbers (deflated 51%)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"d/","action":"added","method":"stored","saved_percent":0}'
      - '{"path":"d/numbers","action":"added","method":"deflated","saved_percent":51}'
    result: '{"total":2,"truncated":false,"archive":"a.zip","warnings":["name not matched: missing"],"changed":true}'
- args:
    - -d
    - a.zip
    - b
  runs:
    - argv:
        - -d
        - a.zip
        - b
      exit: 0
      stdout: |
        deleting: b
      stderr: ""
  looks:
    - name: directory of a.zip
      value:
        odd: []
        comment: ""
  expect:
    exit: 0
    items:
      - '{"path":"b","action":"deleted","method":null,"saved_percent":null}'
    result: '{"total":1,"truncated":false,"archive":"a.zip","warnings":[],"changed":true}'
