# Written by `clispec-wrap manifest test --record`.
- args:
    - cat-file
    - -p
    - HEAD:d/a b
  runs:
    - argv:
        - cat-file
        - -p
        - HEAD:d/a b
      exit: 0
      stdout: |
        1
      stderr: ""
  expect:
    exit: 0
    bytes: 2
- args:
    - cat-file
    - -t
    - HEAD
  runs:
    - argv:
        - cat-file
        - -t
        - HEAD
      exit: 0
      stdout: |
        commit
      stderr: ""
  expect:
    exit: 0
    result: '{"type":"commit"}'
- args:
    - cat-file
    - -s
    - HEAD:.gitignore
  runs:
    - argv:
        - cat-file
        - -s
        - HEAD:.gitignore
      exit: 0
      stdout: |
        6
      stderr: ""
  expect:
    exit: 0
    result: '{"size_bytes":6}'
- args:
    - cat-file
    - -e
    - HEAD
  runs:
    - argv:
        - cat-file
        - -e
        - HEAD
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"exists":true}'
- args:
    - cat-file
    - --batch-check
  runs:
    - argv:
        - cat-file
        - --batch-check
      exit: 0
      stdout: |
        42c3f41db5875016704b01e2c98be7939fa46c69 tree 31
        nothing missing
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"hash":"42c3f41db5875016704b01e2c98be7939fa46c69","type":"tree","size_bytes":31,"name":null,"problem":null}'
      - '{"hash":null,"type":null,"size_bytes":null,"name":"nothing","problem":"missing"}'
    result: '{"total":2,"truncated":false}'
