# Written by `clispec-wrap manifest test --record`.
- args:
    - -q
    - test_a.py
  runs:
    - argv:
        - -q
        - test_a.py
      exit: 1
      stdout: |
        .......F............                                                     [100%]
        =================================== FAILURES ===================================
        __________________________________ test_n[7] ___________________________________

        n = 7

            @pytest.mark.parametrize("n", range(20))
            def test_n(n):
        >       assert n != 7
        E       assert 7 != 7

        test_a.py:4: AssertionError
        =========================== short test summary info ============================
        FAILED test_a.py::test_n[7] - assert 7 != 7
        1 failed, 19 passed in 0.04s
      stderr: ""
  looks:
    - name: the working directory
      value: /tmp/example-EOYfxd/work
  expect:
    exit: 1
    items:
      - '{"name":"test_a.py::test_n[7]","status":"failed","path":"test_a.py","line_number":4,"message":"n = 7\ntest_a.py:4: assert n != 7\nassert 7 != 7","output":null}'
    result: '{"total":1,"truncated":false,"passed":19,"failed":1,"skipped":0,"deselected":0,"changed":null}'
- args:
    - -q
  runs:
    - argv:
        - -q
      exit: 5
      stdout: |
        
        no tests ran in 0.01s
      stderr: ""
  looks:
    - name: the working directory
      value: /tmp/example-za75lj/work
  expect:
    exit: 4
    items: []
    result: '{"total":0,"truncated":false,"passed":0,"failed":0,"skipped":0,"deselected":0,"changed":null,"text":"no tests ran in 0.01s","incomplete":true}'
    error: "not_found: no tests were found"
