# Written by `clispec-wrap manifest test --record`.
- args:
    - u+r
    - .
  runs:
    - argv:
        - -c
        - u+r
        - .
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"changed":false}'
- args:
    - u+x
    - run.sh
  runs:
    - argv:
        - -c
        - u+x
        - run.sh
      exit: 0
      stdout: |
        mode of 'run.sh' changed from 0644 (rw-r--r--) to 0744 (rwxr--r--)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"run.sh","old_mode":"0644","mode":"0744","permissions":"rwxr--r--"}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - "644"
    - notes
  runs:
    - argv:
        - -c
        - "644"
        - notes
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"changed":false}'
