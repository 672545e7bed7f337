# Written by `clispec-wrap manifest test --record`.
- args:
    - rev-list
    - --parents
    - HEAD
  runs:
    - argv:
        - rev-list
        - --parents
        - HEAD
      exit: 0
      stdout: |
        5380c77345e4ed93c6d935ca2f9076d5d3eeaa23 93d6df91256c7d525ab619abad58e4fb2fe3bea6
        93d6df91256c7d525ab619abad58e4fb2fe3bea6
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"hash":"5380c77345e4ed93c6d935ca2f9076d5d3eeaa23","parents":["93d6df91256c7d525ab619abad58e4fb2fe3bea6"],"mark":null}'
      - '{"hash":"93d6df91256c7d525ab619abad58e4fb2fe3bea6","parents":[],"mark":null}'
    result: '{"total":2,"truncated":false}'
- args:
    - rev-list
    - --count
    - --left-right
    - v1...HEAD
  runs:
    - argv:
        - rev-list
        - --count
        - --left-right
        - v1...HEAD
      exit: 0
      stdout: |
        0	1
      stderr: ""
  expect:
    exit: 0
    result: '{"count":null,"left":0,"right":1,"equivalent":null}'
