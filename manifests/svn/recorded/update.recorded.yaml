# Written by `clispec-wrap manifest test --record`.
- args:
    - update
    - -r
    - "0"
  runs:
    - argv:
        - update
        - --non-interactive
        - -r
        - "0"
      exit: 0
      stdout: "Updating '.':\n   C a.txt\nAt revision 0.\nSearching tree conflict details for 'a.txt' in repository:\n\rChecking r1... done\nSummary of conflicts:\n  Tree conflicts: 1\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a.txt","action":"conflicted"}'
    result: '{"total":1,"truncated":false,"revision":0,"changed":null}'
