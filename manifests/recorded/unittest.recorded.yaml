# Written by `clispec-wrap manifest test --record`.
- args:
    - -v
  runs:
    - argv:
        - -m
        - unittest
        - -v
      exit: 1
      stdout: |
        test_one (test_a.Sums.test_one) ... ok
        test_two (test_a.Sums.test_two) ... FAIL

        ======================================================================
        FAIL: test_two (test_a.Sums.test_two)
        ----------------------------------------------------------------------
        Traceback (most recent call last):
          File "/tmp/example-ql1dPv/work/test_a.py", line 4, in test_two
            def test_two(self): self.assertEqual(1 + 1, 3)
                                ^^^^^^^^^^^^^^^^^^^^^^^^^^
        AssertionError: 2 != 3

        ----------------------------------------------------------------------
        Ran 2 tests in 0.001s

        FAILED (failures=1)
      stderr: ""
  looks:
    - name: the working directory
      value: /tmp/example-ql1dPv/work
  expect:
    exit: 1
    items:
      - '{"name":"test_a.Sums.test_one","status":"passed","path":null,"line_number":null,"message":null,"output":null}'
      - '{"name":"test_a.Sums.test_two","status":"failed","path":"test_a.py","line_number":4,"message":"test_a.py:4: def test_two(self): self.assertEqual(1 + 1, 3)\nAssertionError: 2 != 3","output":null}'
    result: '{"total":2,"truncated":false,"passed":1,"failed":1,"skipped":0,"changed":null}'
