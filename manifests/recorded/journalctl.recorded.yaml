# Written by `clispec-wrap manifest test --record`.
- args:
    - --directory
    - .
  runs:
    - argv:
        - --output=json
        - --all
        - --output-fields=MESSAGE,PRIORITY,SYSLOG_IDENTIFIER,SYSLOG_PID,_COMM,_PID,_HOSTNAME,_SYSTEMD_UNIT,_SOURCE_REALTIME_TIMESTAMP
        - --directory
        - .
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - --file
    - a.journal
    - -p
    - err
  runs:
    - argv:
        - --output=json
        - --all
        - --output-fields=MESSAGE,PRIORITY,SYSLOG_IDENTIFIER,SYSLOG_PID,_COMM,_PID,_HOSTNAME,_SYSTEMD_UNIT,_SOURCE_REALTIME_TIMESTAMP
        - --file
        - a.journal
        - -p
        - err
      exit: 0
      stdout: |
        {"__REALTIME_TIMESTAMP":"1700000001000000","MESSAGE":[27,91,49,109,102,97,105,108,101,100],"SYSLOG_IDENTIFIER":"demo","__MONOTONIC_TIMESTAMP":"0","PRIORITY":"3","__CURSOR":"s=9e1501378a9043f085899400f1a5e4e4;i=2;b=0123456789abcdef0123456789abcdef;m=0;t=60a24182d8240;x=877ce8e462a1c625","_BOOT_ID":"0123456789abcdef0123456789abcdef"}
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"time":"2023-11-14T22:13:21.000000Z","hostname":null,"identifier":"demo","pid":null,"unit":null,"priority":"err","message":"\u001b[1mfailed","boot_id":"0123456789abcdef0123456789abcdef","cursor":"s=9e1501378a9043f085899400f1a5e4e4;i=2;b=0123456789abcdef0123456789abcdef;m=0;t=60a24182d8240;x=877ce8e462a1c625"}'
    result: '{"total":1,"truncated":false}'
- args:
    - --file
    - a.journal
    - -g
    - absent
  runs:
    - argv:
        - --output=json
        - --all
        - --output-fields=MESSAGE,PRIORITY,SYSLOG_IDENTIFIER,SYSLOG_PID,_COMM,_PID,_HOSTNAME,_SYSTEMD_UNIT,_SOURCE_REALTIME_TIMESTAMP
        - --file
        - a.journal
        - -g
        - absent
      exit: 1
      stdout: ""
      stderr: ""
  expect:
    exit: 1
    items: []
    result: '{"total":0,"truncated":false}'
