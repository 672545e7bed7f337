# Written by `clispec-wrap manifest test --record`.
- args:
    - --test
  runs:
    - argv:
        - --test
      exit: 1
      stdout: |
        TAP version 13
        # Subtest: one
        ok 1 - one
          ---
          duration_ms: 17.118225
          ...
        # Subtest: two
        not ok 2 - two
          ---
          duration_ms: 1.130995
          location: '/tmp/example-NXBz9O/work/a.test.js:3:1'
          failureType: 'testCodeFailure'
          error: |-
            Expected values to be strictly equal:
            
            2 !== 3
            
          code: 'ERR_ASSERTION'
          name: 'AssertionError'
          expected: 3
          actual: 2
          operator: 'strictEqual'
          stack: |-
            TestContext.<anonymous> (/tmp/example-NXBz9O/work/a.test.js:3:42)
            Test.runInAsyncScope (node:async_hooks:206:9)
            Test.run (node:internal/test_runner/test:796:25)
            Test.processPendingSubtests (node:internal/test_runner/test:526:18)
            Test.postRun (node:internal/test_runner/test:889:19)
            Test.run (node:internal/test_runner/test:835:12)
            async Test.processPendingSubtests (node:internal/test_runner/test:526:7)
          ...
        1..2
        # tests 2
        # suites 0
        # pass 1
        # fail 1
        # cancelled 0
        # skipped 0
        # todo 0
        # duration_ms 171.617361
      stderr: ""
  looks:
    - name: the working directory
      value: /tmp/example-NXBz9O/work
  expect:
    exit: 1
    items:
      - '{"name":"one","status":"passed","path":null,"line_number":null,"message":null,"output":null}'
      - '{"name":"two","status":"failed","path":"a.test.js","line_number":3,"message":"AssertionError: Expected values to be strictly equal:\n\n2 !== 3","output":null}'
    result: '{"total":2,"truncated":false,"passed":1,"failed":1,"skipped":0,"changed":null}'
