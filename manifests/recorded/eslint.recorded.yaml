# Written by `clispec-wrap manifest test --record`.
- args:
    - --no-config-lookup
    - --no-error-on-unmatched-pattern
  runs:
    - argv:
        - --no-config-lookup
        - --no-error-on-unmatched-pattern
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"fixable_count":null,"changed":null}'
- args:
    - --no-config-lookup
    - --rule
    - "semi: error"
    - --stdin
  runs:
    - argv:
        - --no-config-lookup
        - --rule
        - "semi: error"
        - --stdin
      exit: 1
      stdout: |+
        
        <text>
          1:10  error  Missing semicolon  semi

        ✖ 1 problem (1 error, 0 warnings)
          1 error and 0 warnings potentially fixable with the `--fix` option.

      stderr: ""
  expect:
    exit: 1
    items:
      - '{"path":"<text>","line_number":1,"column":10,"severity":"error","code":"semi","message":"Missing semicolon","notes":null,"fixable":false}'
    result: '{"total":1,"truncated":false,"fixable_count":1,"changed":null}'
