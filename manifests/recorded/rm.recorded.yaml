# Written by `clispec-wrap manifest test --record`.
- args:
    - -r
    - build
  runs:
    - argv:
        - -v
        - -r
        - build
      exit: 0
      stdout: |
        removed 'build/two'$'\n''lines'
        removed directory 'build'
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"build/two\nlines","directory":false}'
      - '{"path":"build","directory":true}'
    result: '{"total":2,"truncated":false,"changed":true}'
- args:
    - -f
    - no-such-file
  runs:
    - argv:
        - -v
        - -f
        - no-such-file
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"changed":false}'
- args:
    - -i
    - a
  runs:
    - argv:
        - -v
        - -i
        - a
      exit: 130
      stdout: ""
      stderr: "rm: remove regular empty file 'a'? "
      refusal:
        kind: confirmation_required
        message: "rm asked: rm: remove regular empty file 'a'?"
        hint: Pass --yes, before the tool's arguments, to confirm
  expect:
    exit: 6
    error: "confirmation_required: rm asked: rm: remove regular empty file 'a'?"
