# Written by `clispec-wrap manifest test --record`.
- args:
    - test
    - -v
    - ./...
  runs:
    - argv:
        - test
        - -v
        - ./...
      exit: 1
      stdout: |
        === RUN   TestOne
        --- PASS: TestOne (0.00s)
        === RUN   TestTwo
            sums_test.go:4: got 2, want 3
        --- FAIL: TestTwo (0.00s)
        FAIL
        FAIL	example.test/sums	0.007s
        FAIL
      stderr: ""
  looks:
    - name: the working directory
      value: /tmp/example-DuHHjn/work
    - name: the file sums_test.go of example.test/sums
      value: sums_test.go
  expect:
    exit: 1
    items:
      - '{"name":"TestOne","status":"passed","path":null,"line_number":null,"message":null,"output":null,"package":"example.test/sums"}'
      - '{"name":"TestTwo","status":"failed","path":"sums_test.go","line_number":4,"message":"got 2, want 3","output":null,"package":"example.test/sums"}'
    result: '{"total":2,"truncated":false,"passed":1,"failed":1,"skipped":0,"packages_passed":0,"changed":null}'
- args:
    - build
    - ./...
  runs:
    - argv:
        - build
        - ./...
      exit: 1
      stdout: |
        # example.test/sums
        ./sums.go:2:25: undefined: nope
      stderr: ""
  expect:
    exit: 1
    items:
      - '{"path":"sums.go","line_number":2,"column":25,"severity":"error","code":null,"message":"undefined: nope","notes":null,"fixable":false}'
    result: '{"total":1,"truncated":false,"changed":null}'
- args:
    - vet
    - ./...
  runs:
    - argv:
        - vet
        - ./...
      exit: 1
      stdout: |
        sums.go:2:24: self-assignment of n
      stderr: ""
  expect:
    exit: 1
    items:
      - '{"path":"sums.go","line_number":2,"column":24,"severity":"error","code":null,"message":"self-assignment of n","notes":null,"fixable":false}'
    result: '{"total":1,"truncated":false,"changed":null}'
