# Written by `clispec-wrap manifest test --record`.
- args:
    - --sysroot
    - .
  runs:
    - argv:
        - --json
        - --bytes
        - --sysroot
        - .
      exit: 0
      stdout: |
        {
           "lscpu": [
              {
                 "field": "Architecture:",
                 "data": "x86_64"
              },{
                 "field": "CPU op-mode(s):",
                 "data": "32-bit, 64-bit"
              },{
                 "field": "Byte Order:",
                 "data": "Little Endian"
              },{
                 "field": "CPU(s):",
                 "data": "1"
              },{
                 "field": "On-line CPU(s) list:",
                 "data": "0"
              },{
                 "field": "Vendor ID:",
                 "data": "Test"
              },{
                 "field": "Model name:",
                 "data": "Test CPU"
              },{
                 "field": "Thread(s) per core:",
                 "data": "1"
              },{
                 "field": "Core(s) per socket:",
                 "data": "1"
              },{
                 "field": "Socket(s):",
                 "data": "1"
              },{
                 "field": "Flags:",
                 "data": "fpu lm"
              },{
                 "field": "L1d cache:",
                 "data": "32768 (1 instance)"
              }
           ]
        }
      stderr: ""
  expect:
    exit: 0
    result: '{"architecture":"x86_64","cpus":1,"online_cpus":"0","vendor":"Test","model_name":"Test CPU","family":null,"model":null,"stepping":null,"sockets":1,"cores_per_socket":1,"threads_per_core":1,"max_mhz":null,"min_mhz":null,"byte_order":"Little Endian","virtualization":null,"hypervisor":null,"flags":["fpu","lm"],"caches":[{"name":"L1d","size_bytes":32768,"instances":1}],"numa_nodes":[],"vulnerabilities":[],"other":[{"name":"CPU op-mode(s)","value":"32-bit, 64-bit"}]}'
- args:
    - -e
    - --sysroot
    - .
  runs:
    - argv:
        - --all
        - --parse=CPU,CORE,SOCKET,NODE,ONLINE,MHZ,MAXMHZ,MINMHZ
        - --sysroot
        - .
      exit: 0
      stdout: |
        # The following is the parsable format, which can be fed to other
        # programs. Each different item in every column has an unique ID
        # starting usually from zero.
        # CPU,Core,Socket,Node,Online,Mhz,Maxmhz,Minmhz
        0,0,0,,Y,,,
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"cpu":0,"core":0,"socket":0,"node":null,"online":true,"mhz":null,"max_mhz":null,"min_mhz":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - -C
    - --sysroot
    - .
  runs:
    - argv:
        - --json
        - --bytes
        - -C
        - --sysroot
        - .
      exit: 0
      stdout: |
        {
           "caches": [
              {
                 "name": "L1d",
                 "one-size": "32768",
                 "all-size": "32768",
                 "ways": null,
                 "type": "Data",
                 "level": 1,
                 "sets": null,
                 "phy-line": null,
                 "coherency-size": null
              }
           ]
        }
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"L1d","level":1,"type":"data","size_bytes":32768,"instance_bytes":32768,"ways":null,"sets":null,"line_bytes":null}'
    result: '{"total":1,"truncated":false}'
