# Written by `clispec-wrap manifest test --record`.
- args:
    - -f
    - -p
    - "1"
  runs:
    - argv:
        - --no-headers
        - -o
        - pid,ppid,tid,pgid,sid,tpgid,uid,gid,pcpu,pmem,vsz,rss,tty:24,stat,etimes,times,ni,priority,cls,rtprio,psr,nlwp,lstart,user:140,tid,comm:140,tid,args
        - -ww
        - -p
        - "1"
      exit: 0
      stdout: |2
              1       0       1       0       0      -1     0     0  0.0  0.0   7336  3280 ?                        S          2        0   0  20  TS      -   0    1 Sat Jan  2 14:20:04 2027 root                                                                                                                                               1 bash                                                                                                                                               1 init
      stderr: ""
  looks:
    - name: process names
      value:
        - name: bash
          command: init
          arguments:
            - init
  expect:
    exit: 0
    items:
      - '{"pid":1,"ppid":0,"user":"root","name":"bash","command":"init","arguments":["init"],"state":"sleeping","stat":"S","cpu_percent":0,"memory_percent":0,"rss_bytes":3358720,"virtual_bytes":7512064,"start_time":"2027-01-02T14:20:04Z","elapsed_seconds":2,"cpu_seconds":0,"tty":null,"uid":0,"gid":0,"pgid":0,"sid":0,"tpgid":null,"tid":1,"threads":1,"nice":0,"priority":20,"realtime_priority":null,"scheduling_class":"TS","processor":0,"group":null,"real_user":null,"wait_channel":null,"security_label":null,"flags":null,"executable":null,"cgroups":null,"data_bytes":null,"major_faults":null,"minor_faults":null,"environment":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - -C
    - sleep
    - -o
    - pid,group,comm
  runs:
    - argv:
        - --no-headers
        - -o
        - pid,ppid,tid,pgid,sid,tpgid,uid,gid,pcpu,pmem,vsz,rss,tty:24,stat,etimes,times,ni,priority,cls,rtprio,psr,nlwp,lstart,user:140,tid,group:140,tid,comm
        - -ww
        - -C
        - sleep
      exit: 0
      stdout: |2
              7       1       7       0       0      -1     0     0  0.0  0.0   5896  1856 ?                        S          2        0   0  20  TS      -   0    1 Sat Jan  2 14:20:05 2027 root                                                                                                                                               7 root                                                                                                                                               7 sleep
      stderr: ""
  looks:
    - name: process names
      value:
        - name: sleep
  expect:
    exit: 0
    items:
      - '{"pid":7,"ppid":1,"user":"root","name":"sleep","command":null,"arguments":null,"state":"sleeping","stat":"S","cpu_percent":0,"memory_percent":0,"rss_bytes":1900544,"virtual_bytes":6037504,"start_time":"2027-01-02T14:20:05Z","elapsed_seconds":2,"cpu_seconds":0,"tty":null,"uid":0,"gid":0,"pgid":0,"sid":0,"tpgid":null,"tid":7,"threads":1,"nice":0,"priority":20,"realtime_priority":null,"scheduling_class":"TS","processor":0,"group":"root","real_user":null,"wait_channel":null,"security_label":null,"flags":null,"executable":null,"cgroups":null,"data_bytes":null,"major_faults":null,"minor_faults":null,"environment":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - -C
    - no-such-name
  runs:
    - argv:
        - --no-headers
        - -o
        - pid,ppid,tid,pgid,sid,tpgid,uid,gid,pcpu,pmem,vsz,rss,tty:24,stat,etimes,times,ni,priority,cls,rtprio,psr,nlwp,lstart,user:140,tid,comm
        - -ww
        - -C
        - no-such-name
      exit: 1
      stdout: ""
      stderr: ""
  looks:
    - name: process names
      value: []
  expect:
    exit: 1
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - -u
    - no-such-user
  runs:
    - argv:
        - --no-headers
        - -o
        - pid,ppid,tid,pgid,sid,tpgid,uid,gid,pcpu,pmem,vsz,rss,tty:24,stat,etimes,times,ni,priority,cls,rtprio,psr,nlwp,lstart,user:140,tid,comm
        - -ww
        - -u
        - no-such-user
      exit: 1
      stdout: ""
      stderr: |
        error: user name does not exist

        Usage:
         ps [options]

         Try 'ps --help <simple|list|output|threads|misc|all>'
          or 'ps --help <s|l|o|t|m|a>'
         for additional help text.

        For more details see ps(1).
    - argv:
        - -u
        - no-such-user
      exit: 1
      stdout: ""
      stderr: |
        error: user name does not exist

        Usage:
         ps [options]

         Try 'ps --help <simple|list|output|threads|misc|all>'
          or 'ps --help <s|l|o|t|m|a>'
         for additional help text.

        For more details see ps(1).
  expect:
    exit: 4
    error: "not_found: error: user name does not exist"
