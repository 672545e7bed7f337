# Written by `clispec-wrap manifest test --record`.
- args:
    - -urdw
    - -p
    - "1"
  runs:
    - argv:
        - -H
        - -urdw
        - -p
        - "1"
      exit: 0
      stdout: |
        Linux 6.1.0 (test) 	01/04/27 	_x86_64_	(2 CPU)

        1799082310    UID       PID    %usr %system  %guest   %wait    %CPU   CPU  Command
        1799082310      0         1    0.00    0.00    0.00    0.00    0.00     0  bash

        1799082310    UID       PID  minflt/s  majflt/s     VSZ     RSS   %MEM  Command
        1799082310      0         1      0.12      0.00    7336    3192   0.01  bash

        1799082310    UID       PID   kB_rd/s   kB_wr/s kB_ccwr/s iodelay  Command
        1799082310      0         1      0.09      1.52      0.05       0  bash

        1799082310    UID       PID   cswch/s nvcswch/s  Command
        1799082310      0         1      0.00      0.00  bash
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"report":"cpu","time":"2027-01-04T17:05:10Z","average":false,"pid":1,"uid":0,"command":"bash","cpu_percent":0,"user_percent":0,"system_percent":0,"guest_percent":0,"wait_percent":0,"cpu":0,"minor_faults_per_second":null,"major_faults_per_second":null,"virtual_bytes":null,"resident_bytes":null,"memory_percent":null,"read_kib_per_second":null,"written_kib_per_second":null,"cancelled_kib_per_second":null,"io_delay_ticks":null,"voluntary_switches_per_second":null,"forced_switches_per_second":null}'
      - '{"report":"memory","time":"2027-01-04T17:05:10Z","average":false,"pid":1,"uid":0,"command":"bash","cpu_percent":null,"user_percent":null,"system_percent":null,"guest_percent":null,"wait_percent":null,"cpu":null,"minor_faults_per_second":0.12,"major_faults_per_second":0,"virtual_bytes":7512064,"resident_bytes":3268608,"memory_percent":0.01,"read_kib_per_second":null,"written_kib_per_second":null,"cancelled_kib_per_second":null,"io_delay_ticks":null,"voluntary_switches_per_second":null,"forced_switches_per_second":null}'
      - '{"report":"io","time":"2027-01-04T17:05:10Z","average":false,"pid":1,"uid":0,"command":"bash","cpu_percent":null,"user_percent":null,"system_percent":null,"guest_percent":null,"wait_percent":null,"cpu":null,"minor_faults_per_second":null,"major_faults_per_second":null,"virtual_bytes":null,"resident_bytes":null,"memory_percent":null,"read_kib_per_second":0.09,"written_kib_per_second":1.52,"cancelled_kib_per_second":0.05,"io_delay_ticks":0,"voluntary_switches_per_second":null,"forced_switches_per_second":null}'
      - '{"report":"switches","time":"2027-01-04T17:05:10Z","average":false,"pid":1,"uid":0,"command":"bash","cpu_percent":null,"user_percent":null,"system_percent":null,"guest_percent":null,"wait_percent":null,"cpu":null,"minor_faults_per_second":null,"major_faults_per_second":null,"virtual_bytes":null,"resident_bytes":null,"memory_percent":null,"read_kib_per_second":null,"written_kib_per_second":null,"cancelled_kib_per_second":null,"io_delay_ticks":null,"voluntary_switches_per_second":0,"forced_switches_per_second":0}'
    result: '{"total":4,"truncated":false}'
- args:
    - -p
    - "1"
    - "1"
    - "1"
  runs:
    - argv:
        - -H
        - -p
        - "1"
        - "1"
        - "1"
      exit: 0
      stdout: |
        Linux 6.1.0 (test) 	01/04/27 	_x86_64_	(2 CPU)

        1799082310    UID       PID    %usr %system  %guest   %wait    %CPU   CPU  Command
        1799082311      0         1    0.00    0.00    0.00    0.00    0.00     0  bash
        Average:        0         1    0.00    0.00    0.00    0.00    0.00     -  bash
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"report":"cpu","time":"2027-01-04T17:05:11Z","average":false,"pid":1,"uid":0,"command":"bash","cpu_percent":0,"user_percent":0,"system_percent":0,"guest_percent":0,"wait_percent":0,"cpu":0,"minor_faults_per_second":null,"major_faults_per_second":null,"virtual_bytes":null,"resident_bytes":null,"memory_percent":null,"read_kib_per_second":null,"written_kib_per_second":null,"cancelled_kib_per_second":null,"io_delay_ticks":null,"voluntary_switches_per_second":null,"forced_switches_per_second":null}'
      - '{"report":"cpu","time":null,"average":true,"pid":1,"uid":0,"command":"bash","cpu_percent":0,"user_percent":0,"system_percent":0,"guest_percent":0,"wait_percent":0,"cpu":null,"minor_faults_per_second":null,"major_faults_per_second":null,"virtual_bytes":null,"resident_bytes":null,"memory_percent":null,"read_kib_per_second":null,"written_kib_per_second":null,"cancelled_kib_per_second":null,"io_delay_ticks":null,"voluntary_switches_per_second":null,"forced_switches_per_second":null}'
    result: '{"total":2,"truncated":false}'
