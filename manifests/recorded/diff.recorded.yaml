# Written by `clispec-wrap manifest test --record`.
- args:
    - /dev/null
    - /dev/null
  runs:
    - argv:
        - -U0
        - /dev/null
        - /dev/null
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - -ru
    - old
    - new
  runs:
    - argv:
        - -U0
        - -ru
        - old
        - new
      exit: 1
      stdout: |
        diff -U0 -ru "old/a b" "new/a b"
        --- "old/a b"	2024-05-06 07:08:09.000000000 +0000
        +++ "new/a b"	2024-05-06 07:08:09.000000000 +0000
        @@ -1,3 +1,3 @@
        -1
         2
         3
        +4
        Only in old: gone
      stderr: ""
  expect:
    exit: 1
    items:
      - '{"status":"modified","old_path":"old/a b","new_path":"new/a b","binary":false,"additions":1,"deletions":1,"patch":"--- \"old/a b\"\t2024-05-06 07:08:09.000000000 +0000\n+++ \"new/a b\"\t2024-05-06 07:08:09.000000000 +0000\n@@ -1,3 +1,3 @@\n-1\n 2\n 3\n+4\n"}'
      - '{"status":"deleted","old_path":"old/gone","new_path":null,"binary":null,"additions":null,"deletions":null,"patch":null}'
    result: '{"total":2,"truncated":false}'
- args:
    - a
    - a
  runs:
    - argv:
        - -U0
        - a
        - a
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false}'
