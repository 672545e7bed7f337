# Written by `clispec-wrap manifest test --record`.
- args:
    - version
  runs:
    - argv:
        - version
      exit: 0
      stdout: |
        CLI:        2.6.12
        Server:     not connected
      stderr: ""
  expect:
    exit: 0
    result: '{"text":"CLI:        2.6.12\nServer:     not connected\n"}'
- args:
    - check
    - a.js
  runs:
    - argv:
        - check
        - a.js
      exit: 1
      stdout: ""
      stderr: |+
        a.js:1:1 lint/style/useConst  FIXABLE  ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

          ! This let declares a variable that is only assigned once.
          
          > 1 │ let a = 1
              │ ^^^
            2 │ if (a == 2) {
            3 │ }
          
          i 'a' is never reassigned.
          
          > 1 │ let a = 1
              │     ^
            2 │ if (a == 2) {
            3 │ }
          
          i A variable that is never reassigned is clearer as const, because it prevents the binding from being reassigned.
          
          i Safe fix: Use const instead.
          
            1   │ - let·a·=·1
              1 │ + const·a·=·1
            2 2 │   if (a == 2) {
            3 3 │   }
          

        a.js:2:7 lint/suspicious/noDoubleEquals  FIXABLE  ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

          × Using == may be unsafe if you are relying on type coercion.
          
            1 │ let a = 1
          > 2 │ if (a == 2) {
              │       ^^
            3 │ }
            4 │ 
          
          i == is only allowed when comparing against null.
          
          i Unsafe fix: Use === instead.
          
            2 │ if·(a·===·2)·{
              │         +     

        a.js format ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

          × Formatter would have printed the following content:
          
            1 │ let·a·=·1;
              │          +

        Checked 1 file in 28ms. No fixes applied.
        Found 2 errors.
        Found 1 warning.
        check ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

          × Some errors were emitted while running checks.
          

  expect:
    exit: 14
    error: "tool_failed: check ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━"
- args:
    - lint
    - a.js
  runs:
    - argv:
        - lint
        - a.js
      exit: 1
      stdout: ""
      stderr: |+
        a.js:1:1 lint/style/useConst  FIXABLE  ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

          ! This let declares a variable that is only assigned once.
          
          > 1 │ let a = 1
              │ ^^^
            2 │ if (a == 2) {
            3 │ }
          
          i 'a' is never reassigned.
          
          > 1 │ let a = 1
              │     ^
            2 │ if (a == 2) {
            3 │ }
          
          i A variable that is never reassigned is clearer as const, because it prevents the binding from being reassigned.
          
          i Safe fix: Use const instead.
          
            1   │ - let·a·=·1
              1 │ + const·a·=·1
            2 2 │   if (a == 2) {
            3 3 │   }
          

        a.js:2:7 lint/suspicious/noDoubleEquals  FIXABLE  ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

          × Using == may be unsafe if you are relying on type coercion.
          
            1 │ let a = 1
          > 2 │ if (a == 2) {
              │       ^^
            3 │ }
            4 │ 
          
          i == is only allowed when comparing against null.
          
          i Unsafe fix: Use === instead.
          
            2 │ if·(a·===·2)·{
              │         +     

        Checked 1 file in 5ms. No fixes applied.
        Found 1 error.
        Found 1 warning.
        lint ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

          × Some errors were emitted while running checks.
          

  expect:
    exit: 14
    error: "tool_failed: lint ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━"
- args:
    - format
    - --write
    - a.js
  runs:
    - argv:
        - format
        - --write
        - a.js
      exit: 0
      stdout: ""
      stderr: |
        Formatted 1 file in 1572µs. Fixed 1 file.
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"files_checked":null,"files_fixed":null,"changed":null}'
- args:
    - ci
    - a.js
  runs:
    - argv:
        - ci
        - --colors=off
        - a.js
      exit: 1
      stdout: ""
      stderr: |+
        a.js:1:1 lint/style/useConst  FIXABLE  ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

          ! This let declares a variable that is only assigned once.
          
          > 1 │ let a = 1
              │ ^^^
            2 │ if (a == 2) {
            3 │ }
          
          i 'a' is never reassigned.
          
          > 1 │ let a = 1
              │     ^
            2 │ if (a == 2) {
            3 │ }
          
          i A variable that is never reassigned is clearer as const, because it prevents the binding from being reassigned.
          
          i Safe fix: Use const instead.
          
            1   │ - let·a·=·1
              1 │ + const·a·=·1
            2 2 │   if (a == 2) {
            3 3 │   }
          

        a.js:2:7 lint/suspicious/noDoubleEquals  FIXABLE  ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

          × Using == may be unsafe if you are relying on type coercion.
          
            1 │ let a = 1
          > 2 │ if (a == 2) {
              │       ^^
            3 │ }
            4 │ 
          
          i == is only allowed when comparing against null.
          
          i Unsafe fix: Use === instead.
          
            2 │ if·(a·===·2)·{
              │         +     

        a.js format ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

          × File content differs from formatting output
          
            1 │ let·a·=·1;
              │          +

        Checked 1 file in 12ms. No fixes applied.
        Found 2 errors.
        Found 1 warning.
        ci ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

          × Some errors were emitted while running checks.
          

  expect:
    exit: 14
    error: "tool_failed: ci ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━"
