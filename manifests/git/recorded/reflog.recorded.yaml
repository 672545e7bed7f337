# Written by `clispec-wrap manifest test --record`.
- args:
    - reflog
  runs:
    - argv:
        - -c
        - core.abbrev=auto
        - reflog
        - -z
        - --no-show-signature
        - --encoding=UTF-8
        - --format=%gd%x00%H%x00%h%x00%gs%x00%s
      exit: 0
      stdout: "HEAD@{0}\073e317e10f821549f9f0adf0b41860ca44c31525\073e317e\0commit: Two\0Two\0HEAD@{1}\0cb77441bd77e853849722e0179379076a0b619a7\0cb77441\0commit (initial): One\0One\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"selector":"HEAD@{0}","hash":"73e317e10f821549f9f0adf0b41860ca44c31525","short_hash":"73e317e","action":"commit","message":"commit: Two","subject":"Two","date":null}'
      - '{"selector":"HEAD@{1}","hash":"cb77441bd77e853849722e0179379076a0b619a7","short_hash":"cb77441","action":"commit","message":"commit (initial): One","subject":"One","date":null}'
    result: '{"total":2,"truncated":false}'
