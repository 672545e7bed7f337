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

        Checked 1 file in 9ms. No fixes applied.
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

        Checked 1 file in 7ms. No fixes applied.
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
        Formatted 1 file in 1474µs. Fixed 1 file.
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
        - a.js
      exit: 1
      stdout: ""
      stderr: "\e[0ma.js\e[0m\e[0m:\e[0m\e[0m1\e[0m\e[0m:\e[0m\e[0m1\e[0m\e[0m \e[0m\e[0m\e]8;;https://biomejs.dev/linter/rules/use-const\e\\lint/style/useConst\e]8;;\e\\\e[0m\e[0m \e[0m\e[0m\e[30m\e[47m FIXABLE \e[0m\e[0m \e[0m\e[0m━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━\e[0m\e[0m\n\n\e[0m\e[0m  \e[0m\e[0m\e[1m\e[33m⚠\e[0m\e[0m \e[0m\e[0m\e[33mThis \e[0m\e[0m\e[1m\e[33mlet\e[0m\e[0m\e[33m declares a variable that is only assigned once.\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\e[1m\e[31m>\e[0m\e[0m \e[0m\e[0m\e[1m1 │ \e[0m\e[0ml\e[0m\e[0me\e[0m\e[0mt\e[0m\e[0m \e[0m\e[0ma\e[0m\e[0m \e[0m\e[0m=\e[0m\e[0m \e[0m\e[0m1\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m \e[0m\e[0m\e[1m   │ \e[0m\e[0m\e[1m\e[31m^\e[0m\e[0m\e[1m\e[31m^\e[0m\e[0m\e[1m\e[31m^\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m  \e[0m\e[0m\e[1m2 │ \e[0m\e[0mi\e[0m\e[0mf\e[0m\e[0m \e[0m\e[0m(\e[0m\e[0ma\e[0m\e[0m \e[0m\e[0m=\e[0m\e[0m=\e[0m\e[0m \e[0m\e[0m2\e[0m\e[0m)\e[0m\e[0m \e[0m\e[0m{\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m  \e[0m\e[0m\e[1m3 │ \e[0m\e[0m}\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\e[1m\e[34mℹ\e[0m\e[0m \e[0m\e[0m\e[34m'a' is never reassigned.\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\e[1m\e[31m>\e[0m\e[0m \e[0m\e[0m\e[1m1 │ \e[0m\e[0ml\e[0m\e[0me\e[0m\e[0mt\e[0m\e[0m \e[0m\e[0ma\e[0m\e[0m \e[0m\e[0m=\e[0m\e[0m \e[0m\e[0m1\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m \e[0m\e[0m\e[1m   │ \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m\e[1m\e[31m^\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m  \e[0m\e[0m\e[1m2 │ \e[0m\e[0mi\e[0m\e[0mf\e[0m\e[0m \e[0m\e[0m(\e[0m\e[0ma\e[0m\e[0m \e[0m\e[0m=\e[0m\e[0m=\e[0m\e[0m \e[0m\e[0m2\e[0m\e[0m)\e[0m\e[0m \e[0m\e[0m{\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m  \e[0m\e[0m\e[1m3 │ \e[0m\e[0m}\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\e[1m\e[34mℹ\e[0m\e[0m \e[0m\e[0m\e[34mA variable that is never reassigned is clearer as \e[0m\e[0m\e[1m\e[34mconst\e[0m\e[0m\e[34m, because it prevents the binding from being reassigned.\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\e[1m\e[34mℹ\e[0m\e[0m \e[0m\e[0m\e[34mSafe fix: Use \e[0m\e[0m\e[1m\e[34mconst\e[0m\e[0m\e[34m instead.\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m  \e[0m\e[0m\e[1m1\e[0m\e[0m \e[0m\e[0m \e[0m\e[0m\e[1m │ \e[0m\e[0m\e[31m-\e[0m\e[0m \e[0m\e[0m\e[1m\e[31ml\e[0m\e[0m\e[1m\e[31me\e[0m\e[0m\e[1m\e[31mt\e[0m\e[0m\e[2m\e[31m·\e[0m\e[0m\e[31ma\e[0m\e[0m\e[2m\e[31m·\e[0m\e[0m\e[31m=\e[0m\e[0m\e[2m\e[31m·\e[0m\e[0m\e[31m1\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m  \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m\e[1m1\e[0m\e[0m\e[1m │ \e[0m\e[0m\e[32m+\e[0m\e[0m \e[0m\e[0m\e[1m\e[32mc\e[0m\e[0m\e[1m\e[32mo\e[0m\e[0m\e[1m\e[32mn\e[0m\e[0m\e[1m\e[32ms\e[0m\e[0m\e[1m\e[32mt\e[0m\e[0m\e[2m\e[32m·\e[0m\e[0m\e[32ma\e[0m\e[0m\e[2m\e[32m·\e[0m\e[0m\e[32m=\e[0m\e[0m\e[2m\e[32m·\e[0m\e[0m\e[32m1\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m  \e[0m\e[0m\e[1m2\e[0m\e[0m \e[0m\e[0m\e[1m2\e[0m\e[0m\e[1m │ \e[0m\e[0m \e[0m\e[0m \e[0m\e[0mi\e[0m\e[0mf\e[0m\e[0m \e[0m\e[0m(\e[0m\e[0ma\e[0m\e[0m \e[0m\e[0m=\e[0m\e[0m=\e[0m\e[0m \e[0m\e[0m2\e[0m\e[0m)\e[0m\e[0m \e[0m\e[0m{\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m  \e[0m\e[0m\e[1m3\e[0m\e[0m \e[0m\e[0m\e[1m3\e[0m\e[0m\e[1m │ \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m}\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\n\e[0m\n\e[0ma.js\e[0m\e[0m:\e[0m\e[0m2\e[0m\e[0m:\e[0m\e[0m7\e[0m\e[0m \e[0m\e[0m\e]8;;https://biomejs.dev/linter/rules/no-double-equals\e\\lint/suspicious/noDoubleEquals\e]8;;\e\\\e[0m\e[0m \e[0m\e[0m\e[30m\e[47m FIXABLE \e[0m\e[0m \e[0m\e[0m━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━\e[0m\e[0m\n\n\e[0m\e[0m  \e[0m\e[0m\e[1m\e[31m✖\e[0m\e[0m \e[0m\e[0m\e[31mUsing \e[0m\e[0m\e[1m\e[31m==\e[0m\e[0m\e[31m may be unsafe if you are relying on type coercion.\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m  \e[0m\e[0m\e[1m1 │ \e[0m\e[0ml\e[0m\e[0me\e[0m\e[0mt\e[0m\e[0m \e[0m\e[0ma\e[0m\e[0m \e[0m\e[0m=\e[0m\e[0m \e[0m\e[0m1\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\e[1m\e[31m>\e[0m\e[0m \e[0m\e[0m\e[1m2 │ \e[0m\e[0mi\e[0m\e[0mf\e[0m\e[0m \e[0m\e[0m(\e[0m\e[0ma\e[0m\e[0m \e[0m\e[0m=\e[0m\e[0m=\e[0m\e[0m \e[0m\e[0m2\e[0m\e[0m)\e[0m\e[0m \e[0m\e[0m{\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m \e[0m\e[0m\e[1m   │ \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m\e[1m\e[31m^\e[0m\e[0m\e[1m\e[31m^\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m  \e[0m\e[0m\e[1m3 │ \e[0m\e[0m}\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m  \e[0m\e[0m\e[1m4 │ \e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\e[1m\e[34mℹ\e[0m\e[0m \e[0m\e[0m\e[1m\e[34m==\e[0m\e[0m\e[34m is only allowed when comparing against \e[0m\e[0m\e[1m\e[34mnull\e[0m\e[0m\e[34m.\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\e[1m\e[34mℹ\e[0m\e[0m \e[0m\e[0m\e[34mUnsafe fix: Use \e[0m\e[0m\e[1m\e[34m===\e[0m\e[0m\e[34m instead.\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\e[1m  2 │ \e[0m\e[0mi\e[0m\e[0mf\e[0m\e[0m\e[2m·\e[0m\e[0m(\e[0m\e[0ma\e[0m\e[0m\e[2m·\e[0m\e[0m=\e[0m\e[0m=\e[0m\e[0m\e[32m=\e[0m\e[0m\e[2m·\e[0m\e[0m2\e[0m\e[0m)\e[0m\e[0m\e[2m·\e[0m\e[0m{\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\e[1m    │ \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m\e[32m+\e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m\n\e[0m\n\e[0ma.js\e[0m\e[0m \e[0m\e[0mformat\e[0m\e[0m \e[0m\e[0m━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━\e[0m\e[0m\n\n\e[0m\e[0m  \e[0m\e[0m\e[1m\e[31m✖\e[0m\e[0m \e[0m\e[0m\e[31mFile content differs from formatting output\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\e[1m  1 │ \e[0m\e[0ml\e[0m\e[0me\e[0m\e[0mt\e[0m\e[0m\e[2m·\e[0m\e[0ma\e[0m\e[0m\e[2m·\e[0m\e[0m=\e[0m\e[0m\e[2m·\e[0m\e[0m1\e[0m\e[0m\e[32m;\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\e[1m    │ \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m \e[0m\e[0m\e[32m+\e[0m\e[0m\n\e[0m\n\e[0m\e[34mChecked 1 file in 8\e[0m\e[0m\e[2m\e[34mms\e[0m\e[0m\e[34m.\e[0m\e[0m\e[34m No fixes applied.\e[0m\e[0m\n\e[0m\e[0m\e[31mFound \e[0m\e[0m\e[31m2\e[0m\e[0m\e[31m errors.\e[0m\e[0m\n\e[0m\e[0m\e[33mFound \e[0m\e[0m\e[33m1\e[0m\e[0m\e[33m warning.\e[0m\n\e[0mci\e[0m\e[0m \e[0m\e[0m━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━\e[0m\e[0m\n\n\e[0m\e[0m  \e[0m\e[0m\e[1m\e[31m✖\e[0m\e[0m \e[0m\e[0m\e[31mSome \e[0m\e[0m\e[1m\e[31merrors\e[0m\e[0m\e[31m were emitted while \e[0m\e[0m\e[1m\e[31mrunning checks\e[0m\e[0m\e[31m.\e[0m\e[0m\n\e[0m\e[0m  \e[0m\e[0m\n\e[0m\n"
  expect:
    exit: 14
    error: "tool_failed: \e[0m"
