# Written by `clispec-wrap manifest test --record`.
- args:
    - fsck
  runs:
    - argv:
        - fsck
      exit: 0
      stdout: |
        dangling blob a50bcb6003fee24cd0dcb7d7da23c9150cd95457
      stderr: |
        notice: HEAD points to an unborn branch (master)
        notice: No default references
  expect:
    exit: 0
    items:
      - '{"state":"dangling","type":"blob","hash":"a50bcb6003fee24cd0dcb7d7da23c9150cd95457","referrer":null}'
    result: '{"total":1,"truncated":false}'
