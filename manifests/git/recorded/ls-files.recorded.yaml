# Written by `clispec-wrap manifest test --record`.
- args:
    - ls-files
    - -co
    - --exclude-standard
  runs:
    - argv:
        - ls-files
        - -z
        - -v
        - -co
        - --exclude-standard
      exit: 0
      stdout: "? new\0H .gitignore\0H d/a b\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"new","state":"untracked"}'
      - '{"path":".gitignore","state":"tracked"}'
      - '{"path":"d/a b","state":"tracked"}'
    result: '{"total":3,"truncated":false}'
- args:
    - ls-files
    - -s
  runs:
    - argv:
        - ls-files
        - -z
        - -s
      exit: 0
      stdout: "100644 397b4a7624e35fa60563a9c03b1213d93f7b6546 0\t.gitignore\0100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\td/a b\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":".gitignore","mode":"100644","hash":"397b4a7624e35fa60563a9c03b1213d93f7b6546","stage":0}'
      - '{"path":"d/a b","mode":"100644","hash":"d00491fd7e5bb6fa28c517a0bb32b8b506539d4d","stage":0}'
    result: '{"total":2,"truncated":false}'
