# Written by `clispec-wrap manifest test --record`.
- args:
    - commit
    - -m
    - Add a line
  runs:
    - argv:
        - commit
        - --non-interactive
        - -m
        - Add a line
      exit: 0
      stdout: |
        Sending        a.txt
        Transmitting file data .done
        Committing transaction...
        Committed revision 2.
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a.txt","action":"modified"}'
    result: '{"total":1,"truncated":false,"revision":2,"changed":true}'
- args:
    - commit
  runs:
    - argv:
        - commit
        - --non-interactive
      exit: 1
      stdout: ""
      stderr: |
        svn: E205001: Try 'svn help commit' for more information
        svn: E205001: Commit failed (details follow):
        svn: E205001: Cannot invoke editor to get log message when non-interactive
  expect:
    exit: 9
    error: "tty_required: svn: E205001: Cannot invoke editor to get log message when non-interactive"
