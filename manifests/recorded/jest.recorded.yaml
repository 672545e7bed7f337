# Written by `clispec-wrap manifest test --record`.
- args:
    - --verbose
  runs:
    - argv:
        - --verbose
      exit: 1
      stdout: |
        FAIL ./a.test.js
          ✓ one (5 ms)
          ✕ two (2 ms)

          ● two

            expect(received).toBe(expected) // Object.is equality

            Expected: 3
            Received: 2

              1 | test("one", () => expect(1).toBe(1));
            > 2 | test("two", () => expect(1 + 1).toBe(3));
                |                                 ^
              3 |

              at Object.toBe (a.test.js:2:33)

        Test Suites: 1 failed, 1 total
        Tests:       1 failed, 1 passed, 2 total
        Snapshots:   0 total
        Time:        0.558 s
        Ran all test suites.
      stderr: ""
  looks:
    - name: the working directory
      value: /tmp/example-vOIXOq/work
  expect:
    exit: 1
    items:
      - '{"name":"one","status":"passed","path":"a.test.js","line_number":null,"message":null,"output":null}'
      - '{"name":"two","status":"failed","path":"a.test.js","line_number":2,"message":"expect(received).toBe(expected) // Object.is equality\n\nExpected: 3\nReceived: 2\n\n> test(\"two\", () => expect(1 + 1).toBe(3));","output":null}'
    result: '{"total":2,"truncated":false,"passed":1,"failed":1,"skipped":0,"changed":null}'
