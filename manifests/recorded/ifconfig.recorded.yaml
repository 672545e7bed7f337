# Written by `clispec-wrap manifest test --record`.
- args:
    - lo
  runs:
    - argv:
        - lo
      exit: 0
      stdout: |+
        lo: flags=73<UP,LOOPBACK,RUNNING>  mtu 65536
                inet 127.0.0.1  netmask 255.0.0.0
                inet6 ::1  prefixlen 128  scopeid 0x10<host>
                loop  txqueuelen 1000  (Local Loopback)
                RX packets 8  bytes 489 (489.0 B)
                RX errors 0  dropped 0  overruns 0  frame 0
                TX packets 8  bytes 489 (489.0 B)
                TX errors 0  dropped 0 overruns 0  carrier 0  collisions 0

      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"lo","flags":["UP","LOOPBACK","RUNNING"],"mtu":65536,"ipv4_address":"127.0.0.1","netmask":"255.0.0.0","broadcast":null,"peer":null,"ipv6_addresses":[{"address":"::1","prefix_length":128,"scope":"host"}],"link_type":"Local Loopback","hardware_address":null,"queue_length":1000,"rx_packets":8,"rx_bytes":489,"rx_errors":0,"rx_dropped":0,"rx_overruns":0,"rx_frame_errors":0,"tx_packets":8,"tx_bytes":489,"tx_errors":0,"tx_dropped":0,"tx_overruns":0,"tx_carrier_errors":0,"collisions":0,"details":[]}'
    result: '{"total":1,"truncated":false}'
- args:
    - no-such-link
  runs:
    - argv:
        - no-such-link
      exit: 1
      stdout: ""
      stderr: |
        no-such-link: error fetching interface information: Device not found
  expect:
    exit: 4
    error: "not_found: no-such-link: error fetching interface information: Device not found"
