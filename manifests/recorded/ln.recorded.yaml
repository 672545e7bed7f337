# Written by `clispec-wrap manifest test --record`.
- args:
    - -s
    - releases/2
    - current
  runs:
    - argv:
        - -v
        - -s
        - releases/2
        - current
      exit: 0
      stdout: |
        'current' -> 'releases/2'
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"current","target":"releases/2","type":"symlink","backup":null}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - -s
    - a -> b
    - link
  runs:
    - argv:
        - -v
        - -s
        - a -> b
        - link
      exit: 0
      stdout: |
        'link' -> 'a -> b'
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"link","target":"a -> b","type":"symlink","backup":null}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - -b
    - new
    - old
  runs:
    - argv:
        - -v
        - -b
        - new
        - old
      exit: 0
      stdout: |
        'old~' ~ 'old' => 'new'
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"old","target":"new","type":"hard_link","backup":"old~"}'
    result: '{"total":1,"truncated":false,"changed":true}'
