# Written by `clispec-wrap manifest test --record`.
- args:
    - -a
    - -c
    - sleep
    - -d
    - "0"
  runs:
    - argv:
        - -F0pRKcuLfaltDsiknPT
        - +c
        - "0"
        - -n
        - -P
        - -a
        - -c
        - sleep
        - -d
        - "0"
      exit: 0
      stdout: "p7\0R1\0csleep\0u0\0Lroot\0\nf0\0ar\0l \0tCHR\0D0x9\0i3\0k1\0n/dev/null\0\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"pid":7,"ppid":1,"tid":null,"process":"sleep","uid":0,"user":"root","descriptor":"0","access":"read","lock":null,"type":"CHR","name":"/dev/null","deleted":false,"size_bytes":null,"device":9,"inode":3,"links":1,"protocol":null,"state":null,"local_address":null,"local_port":null,"remote_address":null,"remote_port":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - -i
    - TCP:1
  runs:
    - argv:
        - -F0pRKcuLfaltDsiknPT
        - +c
        - "0"
        - -n
        - -P
        - -i
        - TCP:1
      exit: 1
      stdout: ""
      stderr: ""
  expect:
    exit: 1
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - /no/such/path
  runs:
    - argv:
        - -F0pRKcuLfaltDsiknPT
        - +c
        - "0"
        - -n
        - -P
        - /no/such/path
      exit: 1
      stdout: ""
      stderr: |
        lsof: status error on /no/such/path: No such file or directory
  expect:
    exit: 4
    error: "not_found: lsof: status error on /no/such/path: No such file or directory"
- args:
    - -t
    - -c
    - sleep
  runs:
    - argv:
        - -t
        - -c
        - sleep
      exit: 0
      stdout: |
        7
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"pid":7}'
    result: '{"total":1,"truncated":false}'
