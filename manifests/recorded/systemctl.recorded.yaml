# Written by `clispec-wrap manifest test --record`.
- args:
    - list-unit-files
    - --root
    - .
  runs:
    - argv:
        - list-unit-files
        - --full
        - --no-legend
        - --root
        - .
      exit: 0
      stdout: |
        demo.service   disabled enabled
        default.target static   -
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"unit":"demo.service","state":"disabled","preset":"enabled"}'
      - '{"unit":"default.target","state":"static","preset":null}'
    result: '{"total":2,"truncated":false}'
- args:
    - --root
    - .
    - is-enabled
    - demo
  runs:
    - argv:
        - --root
        - .
        - is-enabled
        - demo
      exit: 1
      stdout: |
        disabled
      stderr: ""
  expect:
    exit: 1
    items:
      - '{"state":"disabled"}'
    result: '{"total":1,"truncated":false}'
- args:
    - --root
    - .
    - enable
    - absent
  runs:
    - argv:
        - --root
        - .
        - enable
        - absent
      exit: 1
      stdout: ""
      stderr: |
        Failed to enable unit, unit absent.service does not exist.
  expect:
    exit: 4
    error: "not_found: Failed to enable unit, unit absent.service does not exist."
- args:
    - --root
    - .
    - disable
    - demo
  runs:
    - argv:
        - --root
        - .
        - disable
        - demo
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":null}'
- args:
    - --root
    - .
    - mask
    - --quiet
    - demo
  runs:
    - argv:
        - --root
        - .
        - mask
        - --quiet
        - demo
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":null}'
- args:
    - --root
    - .
    - unmask
    - demo
  runs:
    - argv:
        - --root
        - .
        - unmask
        - demo
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":null}'
