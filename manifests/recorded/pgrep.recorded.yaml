# Written by `clispec-wrap manifest test --record`.
- args:
    - -P
    - "0"
  runs:
    - argv:
        - --list-name
        - -P
        - "0"
      exit: 0
      stdout: |
        1 sh
      stderr: ""
  looks:
    - name: own threads
      value: []
    - name: process names
      value:
        - name: sh
  expect:
    exit: 0
    items:
      - '{"pid":1,"name":"sh","command":null,"arguments":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - -a
    - -x
    - sleep
  runs:
    - argv:
        - --list-name
        - -a
        - -x
        - sleep
      exit: 0
      stdout: |
        7 sleep 600
      stderr: ""
  looks:
    - name: own threads
      value: []
    - name: process names
      value:
        - name: sleep
          command: sleep 600
          arguments:
            - sleep
            - "600"
  expect:
    exit: 0
    items:
      - '{"pid":7,"name":"sleep","command":"sleep 600","arguments":["sleep","600"]}'
    result: '{"total":1,"truncated":false}'
- args:
    - no-such-name
  runs:
    - argv:
        - --list-name
        - no-such-name
      exit: 1
      stdout: ""
      stderr: ""
  looks:
    - name: own threads
      value: []
    - name: process names
      value: []
  expect:
    exit: 1
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - -c
    - no-such-name
  runs:
    - argv:
        - --list-name
        - no-such-name
      exit: 1
      stdout: ""
      stderr: ""
  looks:
    - name: own threads
      value: []
  expect:
    exit: 1
    result: '{"count":0}'
