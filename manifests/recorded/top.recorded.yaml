# Written by `clispec-wrap manifest test --record`.
- args:
    - -b
    - -n
    - "1"
    - -p
    - "1"
  runs:
    - argv:
        - -w512
        - -ek
        - -Em
        - -b
        - -n
        - "1"
        - -p
        - "1"
      exit: 0
      stdout: |
        top - 16:57:53 up  1:31,  0 user,  load average: 13.81, 11.41, 9.28
        Tasks:   1 total,   0 running,   1 sleeping,   0 stopped,   0 zombie
        %Cpu(s):  0.0 us,  0.0 sy,  0.0 ni,100.0 id,  0.0 wa,  0.0 hi,  0.0 si,  0.0 st 
        MiB Mem :  24102.7 total,  21693.8 free,   1090.9 used,   1633.1 buff/cache     
        MiB Swap:      0.0 total,      0.0 free,      0.0 used.  23011.8 avail Mem 

            PID USER      PR  NI    VIRT    RES    SHR S  %CPU  %MEM     TIME+ COMMAND
              1 root      20   0    7336   3200   2904 S   0.0   0.0   0:00.01 bash
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"pid":1,"user":"root","priority":20,"nice":0,"virtual_bytes":7512064,"virtual_rounded":null,"resident_bytes":3276800,"resident_rounded":null,"shared_bytes":2973696,"shared_rounded":null,"state":"S","cpu_percent":0,"memory_percent":0,"cpu_time":"0:00.01","command":"bash"}'
    result: '{"total":1,"truncated":false,"uptime":"1:31","users":0,"load_1m":13.81,"load_5m":11.41,"load_15m":9.28,"tasks":1,"running":0,"sleeping":1,"waiting":null,"stopped":0,"zombie":0,"user_percent":0,"system_percent":0,"nice_percent":0,"idle_percent":100,"wait_percent":0,"irq_percent":0,"softirq_percent":0,"stolen_percent":0,"memory_total_mib":24102.7,"memory_free_mib":21693.8,"memory_used_mib":1090.9,"memory_available_mib":23011.8,"cache_mib":1633.1,"swap_total_mib":0,"swap_used_mib":0}'
