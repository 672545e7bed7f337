# Written by `clispec-wrap manifest test --record`.
- args:
    - -c
    - "2"
    - -i
    - "0.2"
    - 127.0.0.1
  runs:
    - argv:
        - -n
        - -D
        - -c
        - "2"
        - -i
        - "0.2"
        - 127.0.0.1
      exit: 0
      stdout: |
        PING 127.0.0.1 (127.0.0.1) 56(84) bytes of data.
        [1798899647.703865] 64 bytes from 127.0.0.1: icmp_seq=1 ttl=64 time=0.106 ms
        [1798899647.907929] 64 bytes from 127.0.0.1: icmp_seq=2 ttl=64 time=0.048 ms

        --- 127.0.0.1 ping statistics ---
        2 packets transmitted, 2 received, 0% packet loss, time 204ms
        rtt min/avg/max/mdev = 0.048/0.077/0.106/0.029 ms
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"type":"reply","sequence":1,"from":"127.0.0.1","rtt_ms":0.106,"ttl":64,"size_bytes":64,"problem":null,"time":"2027-01-02T14:20:47.703865Z"}'
      - '{"type":"reply","sequence":2,"from":"127.0.0.1","rtt_ms":0.048,"ttl":64,"size_bytes":64,"problem":null,"time":"2027-01-02T14:20:47.907929Z"}'
    result: '{"total":2,"truncated":false,"host":"127.0.0.1","address":"127.0.0.1","sent":2,"received":2,"duplicates":0,"errors":0,"loss_percent":0,"duration_ms":204,"rtt_min_ms":0.048,"rtt_avg_ms":0.077,"rtt_max_ms":0.106,"rtt_mdev_ms":0.029}'
- args:
    - -s
    - "-1"
    - 127.0.0.1
  runs:
    - argv:
        - -n
        - -D
        - -s
        - "-1"
        - 127.0.0.1
      exit: 1
      stdout: ""
      stderr: |
        ping: invalid argument: '-1': out of range: 0 <= value <= 2147483647
    - argv:
        - -s
        - "-1"
        - 127.0.0.1
      exit: 1
      stdout: ""
      stderr: |
        ping: invalid argument: '-1': out of range: 0 <= value <= 2147483647
  expect:
    exit: 2
    error: "usage: ping: invalid argument: '-1': out of range: 0 <= value <= 2147483647"
- args:
    - -V
  runs:
    - argv:
        - -V
      exit: 0
      stdout: |
        ping from iputils 20221126
        libcap: yes, IDN: yes, NLS: no, error.h: yes, getrandom(): yes, __fpending(): yes
      stderr: ""
  expect:
    exit: 0
    bytes: 109
