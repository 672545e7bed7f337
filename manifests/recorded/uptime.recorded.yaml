# Written by `clispec-wrap manifest test --record`.
- args: []
  runs:
    - argv: []
      exit: 0
      stdout: |2
         14:02:40 up  1:06,  0 user,  load average: 19.21, 13.72, 7.73
      stderr: ""
  looks:
    - name: boot
      value:
        uptime_seconds: "4017.32"
        boot_time: "1798894543"
  expect:
    exit: 0
    result: '{"uptime_seconds":4017.32,"boot_time":"2027-01-02T12:55:43Z","users":0,"load_1m":19.21,"load_5m":13.72,"load_15m":7.73}'
