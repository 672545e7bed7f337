# Written by `clispec-wrap manifest test --record`.
- args:
    - --version
  runs:
    - argv:
        - --version
      exit: 0
      stdout: |
        Version 5.9.3
      stderr: ""
  expect:
    exit: 0
    result: '{"parsed":false,"text":"Version 5.9.3\n"}'
- args:
    - --noEmit
    - --strict
    - --lib
    - es5
    - a.ts
  runs:
    - argv:
        - --noEmit
        - --strict
        - --lib
        - es5
        - a.ts
      exit: 2
      stdout: |
        a.ts(1,7): error TS2322: Type '(a: string) => void' is not assignable to type '(a: number) => void'.
          Types of parameters 'a' and 'a' are incompatible.
            Type 'number' is not assignable to type 'string'.
      stderr: ""
  expect:
    exit: 1
    items:
      - "{\"path\":\"a.ts\",\"line_number\":1,\"column\":7,\"severity\":\"error\",\"code\":\"TS2322\",\"message\":\"Type '(a: string) => void' is not assignable to type '(a: number) => void'.\\n  Types of parameters 'a' and 'a' are incompatible.\\n    Type 'number' is not assignable to type 'string'.\",\"notes\":null,\"fixable\":false}"
    result: '{"total":1,"truncated":false,"changed":null}'
