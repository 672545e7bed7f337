# Written by `clispec-wrap manifest test --record`.
- args:
    - rev-parse
    - --is-bare-repository
    - HEAD
    - --abbrev-ref
    - HEAD
  runs:
    - argv:
        - -c
        - core.abbrev=auto
        - rev-parse
        - --is-bare-repository
        - HEAD
        - --abbrev-ref
        - HEAD
      exit: 0
      stdout: |
        false
        e0b853a7cdb7822259d8ee54fc8d28ff3c497cb6
        main
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"query":"--is-bare-repository","value":"false"}'
      - '{"query":"HEAD","value":"e0b853a7cdb7822259d8ee54fc8d28ff3c497cb6"}'
      - '{"query":"HEAD","value":"main"}'
    result: '{"total":3,"truncated":false}'
