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
      stdout: |+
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

        Checked 1 file in 8ms. No fixes applied.
        Found 2 errors.
        Found 1 warning.
        check ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

          × Some errors were emitted while running checks.
          

      stderr: ""
  expect:
    exit: 1
    items:
      - '{"path":"a.js","line_number":1,"column":1,"severity":"warning","code":"lint/style/useConst","message":"This let declares a variable that is only assigned once.","notes":["Safe fix: Use const instead."],"fixable":true}'
      - '{"path":"a.js","line_number":2,"column":7,"severity":"error","code":"lint/suspicious/noDoubleEquals","message":"Using == may be unsafe if you are relying on type coercion.","notes":["Unsafe fix: Use === instead."],"fixable":true}'
      - '{"path":"a.js","line_number":null,"column":null,"severity":"error","code":"format","message":"Formatter would have printed the following content:","notes":["see full_output"],"fixable":false}'
    result: '{"total":3,"truncated":false,"files_checked":1,"files_fixed":null}'
- args:
    - lint
    - a.js
  runs:
    - argv:
        - lint
        - a.js
      exit: 1
      stdout: |+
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

        Checked 1 file in 7ms. No fixes applied.
        Found 1 error.
        Found 1 warning.
        lint ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

          × Some errors were emitted while running checks.
          

      stderr: ""
  expect:
    exit: 1
    items:
      - '{"path":"a.js","line_number":1,"column":1,"severity":"warning","code":"lint/style/useConst","message":"This let declares a variable that is only assigned once.","notes":["Safe fix: Use const instead."],"fixable":true}'
      - '{"path":"a.js","line_number":2,"column":7,"severity":"error","code":"lint/suspicious/noDoubleEquals","message":"Using == may be unsafe if you are relying on type coercion.","notes":["Unsafe fix: Use === instead."],"fixable":true}'
    result: '{"total":2,"truncated":false,"files_checked":1,"files_fixed":null}'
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
      stdout: |
        Formatted 1 file in 6ms. Fixed 1 file.
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"files_checked":1,"files_fixed":1,"changed":true}'
- args:
    - ci
    - a.js
  runs:
    - argv:
        - ci
        - --colors=off
        - a.js
      exit: 1
      stdout: |+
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
          

      stderr: ""
  expect:
    exit: 1
    items:
      - '{"path":"a.js","line_number":1,"column":1,"severity":"warning","code":"lint/style/useConst","message":"This let declares a variable that is only assigned once.","notes":["Safe fix: Use const instead."],"fixable":true}'
      - '{"path":"a.js","line_number":2,"column":7,"severity":"error","code":"lint/suspicious/noDoubleEquals","message":"Using == may be unsafe if you are relying on type coercion.","notes":["Unsafe fix: Use === instead."],"fixable":true}'
      - '{"path":"a.js","line_number":null,"column":null,"severity":"error","code":"format","message":"File content differs from formatting output","notes":null,"fixable":false}'
    result: '{"total":3,"truncated":false,"files_checked":1,"files_fixed":null}'
