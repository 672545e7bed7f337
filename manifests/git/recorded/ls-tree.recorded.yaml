# Written by `clispec-wrap manifest test --record`.
- args:
    - ls-tree
    - -rtl
    - HEAD
  runs:
    - argv:
        - ls-tree
        - -z
        - -rtl
        - HEAD
      exit: 0
      stdout: "100644 blob 397b4a7624e35fa60563a9c03b1213d93f7b6546       6\t.gitignore\0040000 tree 42c3f41db5875016704b01e2c98be7939fa46c69       -\td\0100644 blob d00491fd7e5bb6fa28c517a0bb32b8b506539d4d       2\td/a b\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":".gitignore","type":"blob","mode":"100644","hash":"397b4a7624e35fa60563a9c03b1213d93f7b6546","size_bytes":6}'
      - '{"path":"d","type":"tree","mode":"040000","hash":"42c3f41db5875016704b01e2c98be7939fa46c69","size_bytes":null}'
      - '{"path":"d/a b","type":"blob","mode":"100644","hash":"d00491fd7e5bb6fa28c517a0bb32b8b506539d4d","size_bytes":2}'
    result: '{"total":3,"truncated":false}'
