# Written by `clispec-wrap manifest test --record`.
- args:
    - --dry-run
    - -p1
  runs:
    - argv:
        - --quoting-style=c
        - --dry-run
        - -p1
      exit: 0
      stdout: |
        checking file "notes"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"notes","original_path":null,"status":"patched","reversed":false,"problem":null,"failed_hunks":0,"reject_path":null,"hunks":[]}'
    result: '{"total":1,"truncated":false,"changed":false}'
- args:
    - -p1
  runs:
    - argv:
        - --quoting-style=c
        - -p1
      exit: 0
      stdout: |
        patching file "list"
        Hunk #1 succeeded at 2 (offset 1 line).
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"list","original_path":null,"status":"patched","reversed":false,"problem":null,"failed_hunks":0,"reject_path":null,"hunks":[{"number":1,"result":"applied","line":2,"offset":1,"fuzz":0}]}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - -p1
  runs:
    - argv:
        - --quoting-style=c
        - -p1
      exit: 1
      stdout: |
        patching file "list"
        Hunk #1 FAILED at 1.
        1 out of 1 hunk FAILED -- saving rejects to file "list.rej"
      stderr: ""
  expect:
    exit: 5
    items:
      - '{"path":"list","original_path":null,"status":"failed","reversed":false,"problem":null,"failed_hunks":1,"reject_path":"list.rej","hunks":[{"number":1,"result":"failed","line":1,"offset":0,"fuzz":0}]}'
    result: '{"total":1,"truncated":false,"changed":true,"incomplete":true}'
    error: "conflict: Hunk #1 FAILED at 1."
