# Written by `clispec-wrap manifest test --record`.
- args:
    - run
    - --globals
  runs:
    - argv:
        - run
        - --globals
        - --run
      exit: 1
      stdout: |2+
        
         RUN  v4.1.12 /tmp/example-ALogxL/work

         ❯ a.test.js (2 tests | 1 failed) 21ms
           ✓ one 1ms
           × two 13ms

        ⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯

         FAIL  a.test.js > two
        AssertionError: expected 2 to be 3 // Object.is equality

        - Expected
        + Received

        - 3
        + 2

         ❯ a.test.js:2:33
              1| test("one", () => expect(1).toBe(1));
              2| test("two", () => expect(1 + 1).toBe(3));
               |                                 ^
              3|

        ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯


         Test Files  1 failed (1)
              Tests  1 failed | 1 passed (2)
           Start at  16:53:18
           Duration  351ms (transform 81ms, setup 0ms, import 112ms, tests 21ms, environment 0ms)

      stderr: ""
  looks:
    - name: the working directory
      value: /tmp/example-ALogxL/work
  expect:
    exit: 1
    items:
      - '{"name":"two","status":"failed","path":"a.test.js","line_number":2,"message":"AssertionError: expected 2 to be 3 // Object.is equality\n\n- Expected\n+ Received\n\n- 3\n+ 2\n\n> test(\"two\", () => expect(1 + 1).toBe(3));","output":null}'
    result: '{"total":1,"truncated":false,"passed":1,"failed":1,"skipped":0,"changed":null}'
