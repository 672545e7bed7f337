# Written by `clispec-wrap manifest test --record`.
- args:
    - --version
  runs:
    - argv:
        - --version
      exit: 0
      stdout: |
        mypy 1.0.1 (compiled: yes)
      stderr: ""
  expect:
    exit: 0
    result: '{"parsed":false,"text":"mypy 1.0.1 (compiled: yes)\n"}'
- args:
    - --no-site-packages
    - a.py
  runs:
    - argv:
        - --no-site-packages
        - a.py
      exit: 1
      stdout: |
        a.py:1: error: Cannot find implementation or library stub for module named "nope"  [import]
        a.py:1: note: See https://mypy.readthedocs.io/en/stable/running_mypy.html#missing-imports
        a.py:2: error: Incompatible types in assignment (expression has type "str", variable has type "int")  [assignment]
        a.py:3: note: Revealed type is "builtins.int"
        Found 2 errors in 1 file (checked 1 source file)
      stderr: ""
  expect:
    exit: 1
    items:
      - '{"path":"a.py","line_number":1,"column":null,"severity":"error","code":"import","message":"Cannot find implementation or library stub for module named \"nope\"\nSee https://mypy.readthedocs.io/en/stable/running_mypy.html#missing-imports","notes":null,"fixable":false}'
      - '{"path":"a.py","line_number":2,"column":null,"severity":"error","code":"assignment","message":"Incompatible types in assignment (expression has type \"str\", variable has type \"int\")","notes":null,"fixable":false}'
      - '{"path":"a.py","line_number":3,"column":null,"severity":"note","code":null,"message":"Revealed type is \"builtins.int\"","notes":null,"fixable":false}'
    result: '{"total":3,"truncated":false,"files_checked":1,"changed":null}'
