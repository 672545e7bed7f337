# Written by `clispec-wrap manifest test --record`.
- args:
    - -a
  runs:
    - argv:
        - -snrvmpio
      exit: 0
      stdout: |
        Linux test 6.1.0 #1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980 x86_64 unknown unknown GNU/Linux
      stderr: ""
  expect:
    exit: 0
    result: '{"kernel_name":"Linux","hostname":"test","kernel_release":"6.1.0","kernel_version":"#1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980","machine":"x86_64","processor":null,"hardware_platform":null,"operating_system":"GNU/Linux"}'
