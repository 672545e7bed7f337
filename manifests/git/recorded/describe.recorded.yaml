# Written by `clispec-wrap manifest test --record`.
- args:
    - describe
    - --dirty
  runs:
    - argv:
        - -c
        - core.abbrev=auto
        - describe
        - --long
        - --dirty
      exit: 0
      stdout: |
        v1-1-ge0b853a
      stderr: ""
  expect:
    exit: 0
    result: '{"name":"v1-1-ge0b853a","tag":"v1","distance":1,"short_hash":"e0b853a","dirty":false}'
