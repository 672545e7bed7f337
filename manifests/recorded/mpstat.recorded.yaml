# Written by `clispec-wrap manifest test --record`.
- args:
    - -P
    - ALL
  runs:
    - argv:
        - --dec=2
        - -P
        - ALL
      exit: 0
      stdout: |
        Linux 6.1.0 (test) 	01/04/27 	_x86_64_	(2 CPU)

        17:05:08     CPU    %usr   %nice    %sys %iowait    %irq   %soft  %steal  %guest  %gnice   %idle
        17:05:08     all   48.17    0.56   19.36    0.13    0.00    0.14    0.11    0.00    0.00   31.53
        17:05:08       0   48.16    0.57   18.92    0.07    0.00    0.01    0.11    0.00    0.00   32.16
        17:05:08       1   48.18    0.56   19.80    0.19    0.00    0.26    0.11    0.00    0.00   30.90
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"time":"17:05:08","average":false,"cpu":null,"user_percent":48.17,"nice_percent":0.56,"system_percent":19.36,"wait_percent":0.13,"irq_percent":0,"softirq_percent":0.14,"stolen_percent":0.11,"guest_percent":0,"nice_guest_percent":0,"idle_percent":31.53}'
      - '{"time":"17:05:08","average":false,"cpu":0,"user_percent":48.16,"nice_percent":0.57,"system_percent":18.92,"wait_percent":0.07,"irq_percent":0,"softirq_percent":0.01,"stolen_percent":0.11,"guest_percent":0,"nice_guest_percent":0,"idle_percent":32.16}'
      - '{"time":"17:05:08","average":false,"cpu":1,"user_percent":48.18,"nice_percent":0.56,"system_percent":19.8,"wait_percent":0.19,"irq_percent":0,"softirq_percent":0.26,"stolen_percent":0.11,"guest_percent":0,"nice_guest_percent":0,"idle_percent":30.9}'
    result: '{"total":3,"truncated":false}'
- args:
    - "1"
    - "1"
  runs:
    - argv:
        - --dec=2
        - "1"
        - "1"
      exit: 0
      stdout: |
        Linux 6.1.0 (test) 	01/04/27 	_x86_64_	(2 CPU)

        17:05:08     CPU    %usr   %nice    %sys %iowait    %irq   %soft  %steal  %guest  %gnice   %idle
        17:05:09     all   83.58    0.00   15.92    0.00    0.00    0.00    0.00    0.00    0.00    0.50
        Average:     all   83.58    0.00   15.92    0.00    0.00    0.00    0.00    0.00    0.00    0.50
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"time":"17:05:09","average":false,"cpu":null,"user_percent":83.58,"nice_percent":0,"system_percent":15.92,"wait_percent":0,"irq_percent":0,"softirq_percent":0,"stolen_percent":0,"guest_percent":0,"nice_guest_percent":0,"idle_percent":0.5}'
      - '{"time":null,"average":true,"cpu":null,"user_percent":83.58,"nice_percent":0,"system_percent":15.92,"wait_percent":0,"irq_percent":0,"softirq_percent":0,"stolen_percent":0,"guest_percent":0,"nice_guest_percent":0,"idle_percent":0.5}'
    result: '{"total":2,"truncated":false}'
