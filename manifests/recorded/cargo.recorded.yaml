# Written by `clispec-wrap manifest test --record`.
- args:
    - test
    - --lib
    - -q
  runs:
    - argv:
        - test
        - --lib
        - -q
      exit: 101
      stdout: |
        warning: unused variable: `unused`
         --> src/lib.rs:2:9
          |
        2 |     let unused = 1;
          |         ^^^^^^ help: if this is intentional, prefix it with an underscore: `_unused`
          |
          = note: `#[warn(unused_variables)]` (part of `#[warn(unused)]`) on by default


        running 2 tests
        two --- FAILED
        .
        failures:

        ---- two stdout ----

        thread 'two' (7920) panicked at src/lib.rs:6:20:
        assertion `left == right` failed
          left: 2
         right: 3
        note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace


        failures:
            two

        test result: FAILED. 1 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s

        error: test failed, to rerun pass `--lib`
      stderr: ""
  looks:
    - name: the working directory
      value: /tmp/example-ncfdcc/work
  expect:
    exit: 1
    items:
      - '{"name":"two","status":"failed","path":"src/lib.rs","line_number":6,"message":"assertion `left == right` failed\n  left: 2\n right: 3","output":null}'
    result: '{"total":1,"truncated":false,"passed":1,"failed":1,"skipped":0,"deselected":0,"changed":null,"text":"src/lib.rs:2: warning: unused variable: `unused`\nerror: test failed, to rerun pass `--lib`"}'
- args:
    - build
    - -q
  runs:
    - argv:
        - build
        - -q
      exit: 0
      stdout: |+
        warning: unused variable: `unused`
         --> src/lib.rs:2:9
          |
        2 |     let unused = 1;
          |         ^^^^^^ help: if this is intentional, prefix it with an underscore: `_unused`
          |
          = note: `#[warn(unused_variables)]` (part of `#[warn(unused)]`) on by default

      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"src/lib.rs","line_number":2,"column":9,"severity":"warning","code":"unused_variables","message":"unused variable: `unused`\n2 | let unused = 1;\nhelp: if this is intentional, prefix it with an underscore: `_unused`","notes":null,"fixable":false}'
    result: '{"total":1,"truncated":false,"changed":null}'
- args:
    - check
    - -q
  runs:
    - argv:
        - check
        - -q
      exit: 0
      stdout: |+
        warning: unused variable: `unused`
         --> src/lib.rs:2:9
          |
        2 |     let unused = 1;
          |         ^^^^^^ help: if this is intentional, prefix it with an underscore: `_unused`
          |
          = note: `#[warn(unused_variables)]` (part of `#[warn(unused)]`) on by default

      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"src/lib.rs","line_number":2,"column":9,"severity":"warning","code":"unused_variables","message":"unused variable: `unused`\n2 | let unused = 1;\nhelp: if this is intentional, prefix it with an underscore: `_unused`","notes":null,"fixable":false}'
    result: '{"total":1,"truncated":false,"changed":null}'
- args:
    - clippy
    - -q
    - --
    - -D
    - warnings
  runs:
    - argv:
        - clippy
        - -q
        - --
        - -D
        - warnings
      exit: 101
      stdout: |
        error: unused variable: `unused`
         --> src/lib.rs:2:9
          |
        2 |     let unused = 1;
          |         ^^^^^^ help: if this is intentional, prefix it with an underscore: `_unused`
          |
          = note: `-D unused-variables` implied by `-D warnings`
          = help: to override `-D warnings` add `#[allow(unused_variables)]`

        error: unneeded `return` statement
         --> src/lib.rs:3:5
          |
        3 |     return a + b;
          |     ^^^^^^^^^^^^
          |
          = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.96.0/index.html#needless_return
          = note: `-D clippy::needless-return` implied by `-D warnings`
          = help: to override `-D warnings` add `#[allow(clippy::needless_return)]`
        help: remove `return`
          |
        3 -     return a + b;
        3 +     a + b
          |

        error: could not compile `sums` (lib) due to 2 previous errors
      stderr: ""
  expect:
    exit: 1
    items:
      - '{"path":"src/lib.rs","line_number":2,"column":9,"severity":"error","code":"unused_variables","message":"unused variable: `unused`\n2 | let unused = 1;\nhelp: if this is intentional, prefix it with an underscore: `_unused`","notes":null,"fixable":false}'
      - '{"path":"src/lib.rs","line_number":3,"column":5,"severity":"error","code":"clippy::needless_return","message":"unneeded `return` statement\n3 | return a + b;\nhelp: remove `return`\n3 - return a + b;\n3 + a + b","notes":null,"fixable":false}'
    result: '{"total":2,"truncated":false,"changed":null}'
