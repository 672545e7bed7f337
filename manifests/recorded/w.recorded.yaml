# Written by `clispec-wrap manifest test --record`.
- args: []
  runs:
    - argv: []
      exit: 0
      stdout: |2
         17:05:13 up  1:38,  0 user,  load average: 10.79, 11.86, 10.46
        USER                             TTY      FROM                                                             LOGIN@   IDLE   JCPU   PCPU WHAT
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"uptime":"1:38","load_1m":10.79,"load_5m":11.86,"load_15m":10.46}'
