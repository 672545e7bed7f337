# Written by `clispec-wrap manifest test --record`.
- args:
    - "-6"
  runs:
    - argv:
        - --numeric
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
