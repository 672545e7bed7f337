# Written by `clispec-wrap manifest test --record`.
- args:
    - merge-base
    - v1
    - HEAD
  runs:
    - argv:
        - merge-base
        - v1
        - HEAD
      exit: 0
      stdout: |
        41cf084a20b51c186baf13d700e90efb4f890794
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"hash":"41cf084a20b51c186baf13d700e90efb4f890794"}'
    result: '{"total":1,"truncated":false}'
- args:
    - merge-base
    - --is-ancestor
    - HEAD
    - v1
  runs:
    - argv:
        - merge-base
        - --is-ancestor
        - HEAD
        - v1
      exit: 1
      stdout: ""
      stderr: ""
  expect:
    exit: 1
    result: '{"is_ancestor":false}'
