# Written by `clispec-wrap manifest test --record`.
- args:
    - -n
    - 127.0.0.1
  runs:
    - argv:
        - -n
        - 127.0.0.1
      exit: 0
      stdout: |2
         1:  127.0.0.1                                             0.126ms reached
             Resume: pmtu 65535 hops 1 back 1 
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"hop":1,"host":"127.0.0.1","address":null,"rtt_ms":0.126,"note":"reached"}'
    result: '{"total":1,"truncated":false,"path_mtu":65535,"hops":1,"hops_back":1,"too_many_hops":false}'
