# Written by `clispec-wrap manifest test --record`.
- args:
    - --show
  runs:
    - argv:
        - --show=NAME,TYPE,SIZE,USED,PRIO
        - --bytes
        - --raw
        - --noheadings
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false}'
