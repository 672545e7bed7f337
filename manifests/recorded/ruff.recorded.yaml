# Written by `clispec-wrap manifest test --record`.
- args:
    - version
  runs:
    - argv:
        - version
      exit: 0
      stdout: |
        ruff 0.16.9
      stderr: ""
  expect:
    exit: 0
    result: '{"text":"ruff 0.16.9\n"}'
- args:
    - check
    - --select
    - F
    - a.py
  runs:
    - argv:
        - check
        - --select
        - F
        - a.py
      exit: 1
      stdout: |
        F401 [*] `os` imported but unused
         --> a.py:1:8
          |
        1 | import os
          |        ^^
        2 | print( nope )
          |
        help: Remove unused import: `os`
          |
          - import os
        1 | print( nope )
          |

        F821 Undefined name `nope`
         --> a.py:2:8
          |
        1 | import os
        2 | print( nope )
          |        ^^^^

        Found 2 errors.
        [*] 1 fixable with the `--fix` option.
      stderr: ""
  expect:
    exit: 1
    items:
      - '{"path":"a.py","line_number":1,"column":8,"severity":"error","code":"F401","message":"`os` imported but unused","notes":["Remove unused import: `os`"],"fixable":true}'
      - '{"path":"a.py","line_number":2,"column":8,"severity":"error","code":"F821","message":"Undefined name `nope`","notes":null,"fixable":false}'
    result: '{"total":2,"truncated":false,"fixed":null,"changed":null,"text":"[*] 1 fixable with the `--fix` option."}'
- args:
    - check
    - --select
    - F
    - --fix
    - a.py
  runs:
    - argv:
        - check
        - --select
        - F
        - --fix
        - a.py
      exit: 1
      stdout: |
        F821 Undefined name `nope`
         --> a.py:1:8
          |
        1 | print( nope )
          |        ^^^^

        Found 2 errors (1 fixed, 1 remaining).
      stderr: ""
  expect:
    exit: 1
    items:
      - '{"path":"a.py","line_number":1,"column":8,"severity":"error","code":"F821","message":"Undefined name `nope`","notes":null,"fixable":false}'
    result: '{"total":1,"truncated":false,"fixed":1,"changed":true}'
- args:
    - format
    - --check
    - a.py
  runs:
    - argv:
        - format
        - --check
        - a.py
      exit: 1
      stdout: |
        unformatted: File would be reformatted
         --> a.py:2:1
          |
        1 | import os
          - print( nope )
        2 +
        3 + print(nope)
          |

        1 file would be reformatted
      stderr: ""
  expect:
    exit: 1
    items:
      - '{"path":"a.py","line_number":2,"column":1,"severity":"error","code":"unformatted","message":"File would be reformatted","notes":null,"fixable":false}'
    result: '{"total":1,"truncated":false,"changed":false,"text":"1 file would be reformatted"}'
- args:
    - format
    - a.py
  runs:
    - argv:
        - format
        - a.py
      exit: 0
      stdout: |
        1 file reformatted
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"changed":true,"text":"1 file reformatted"}'
