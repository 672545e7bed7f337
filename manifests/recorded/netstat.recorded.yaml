# Written by `clispec-wrap manifest test --record`.
- args:
    - -tlpn
  runs:
    - argv:
        - --numeric
        - --wide
        - --extend
        - -t
        - -l
        - -p
      exit: 0
      stdout: |
        Active Internet connections (only servers)
        Proto Recv-Q Send-Q Local Address           Foreign Address         State       User       Inode      PID/Program name    
        tcp        0      0 127.0.0.1:47124         0.0.0.0:*               LISTEN      0          445768     10861/node          
      stderr: ""
  looks:
    - name: name of 10861
      value: node
  expect:
    exit: 0
    items:
      - '{"protocol":"tcp","state":"listen","local_address":"127.0.0.1","local_port":47124,"peer_address":"0.0.0.0","peer_port":null,"path":null,"receive_queue":0,"send_queue":0,"processes":[{"name":"node","pid":10861,"fd":null}],"uid":0,"inode":445768,"timer":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - -rn6
  runs:
    - argv:
        - --numeric
        - --wide
        - --extend
        - -r
        - "-6"
      exit: 0
      stdout: |
        Kernel IPv6 routing table
        Destination                    Next Hop                   Flag Met Ref  Use If
        ::/0                           ::                         !n   -1  1      0 lo
        ::1/128                        ::                         Un   0   2      0 lo
        ::/0                           ::                         !n   -1  1      0 lo
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"destination":"::/0","netmask":null,"gateway":null,"flags":"!n","metric":-1,"interface":"lo"}'
      - '{"destination":"::1/128","netmask":null,"gateway":null,"flags":"Un","metric":0,"interface":"lo"}'
      - '{"destination":"::/0","netmask":null,"gateway":null,"flags":"!n","metric":-1,"interface":"lo"}'
    result: '{"total":3,"truncated":false}'
- args:
    - -i
  runs:
    - argv:
        - -i
      exit: 0
      stdout: |
        Kernel Interface table
        Iface             MTU    RX-OK RX-ERR RX-DRP RX-OVR    TX-OK TX-ERR TX-DRP TX-OVR Flg
        lo              65536        0      0      0 0             0      0      0      0 LRU
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"lo","mtu":65536,"rx_packets":0,"rx_errors":0,"rx_dropped":0,"rx_overruns":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0,"tx_overruns":0,"flags":"LRU"}'
    result: '{"total":1,"truncated":false}'
- args:
    - -su
  runs:
    - argv:
        - -su
      exit: 0
      stdout: |
        Udp:
            0 packets received
            0 packets to unknown port received
            0 packet receive errors
            0 packets sent
            0 receive buffer errors
            0 send buffer errors
        IpExt:
        MPTcpExt:
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"protocol":"Udp","group":null,"counter":"packets received","value":0}'
      - '{"protocol":"Udp","group":null,"counter":"packets to unknown port received","value":0}'
      - '{"protocol":"Udp","group":null,"counter":"packet receive errors","value":0}'
      - '{"protocol":"Udp","group":null,"counter":"packets sent","value":0}'
      - '{"protocol":"Udp","group":null,"counter":"receive buffer errors","value":0}'
      - '{"protocol":"Udp","group":null,"counter":"send buffer errors","value":0}'
    result: '{"total":6,"truncated":false}'
