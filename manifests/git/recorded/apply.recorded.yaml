# Written by `clispec-wrap manifest test --record`.
- args:
    - apply
    - ../fix.patch
  runs:
    - argv:
        - apply
        - ../fix.patch
        - --numstat
        - -z
        - --apply
      exit: 0
      stdout: "1\t1\tkept\0"
      stderr: ""
  expect:
    exit: 0
    result: '{"count":1,"files":[{"path":"kept","additions":1,"deletions":1,"binary":false}],"conflicts":[],"changed":true}'
