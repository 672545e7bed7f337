# Written by `clispec-wrap manifest test --record`.
- args:
    - -br
    - a
  runs:
    - argv:
        - -json
        - -details
        - a
      exit: 0
      stdout: |
        [{"ifindex":1,"ifname":"lo","flags":["LOOPBACK","UP","LOWER_UP"],"mtu":65536,"qdisc":"noqueue","operstate":"UNKNOWN","group":"default","txqlen":1000,"link_type":"loopback","address":"00:00:00:00:00:00","broadcast":"00:00:00:00:00:00","promiscuity":0,"allmulti":0,"min_mtu":0,"max_mtu":0,"num_tx_queues":1,"num_rx_queues":1,"gso_max_size":65536,"gso_max_segs":65535,"tso_max_size":524280,"tso_max_segs":65535,"gro_max_size":65536,"addr_info":[{"family":"inet","local":"127.0.0.1","prefixlen":8,"scope":"host","label":"lo","valid_life_time":4294967295,"preferred_life_time":4294967295},{"family":"inet6","local":"::1","prefixlen":128,"scope":"host","valid_life_time":4294967295,"preferred_life_time":4294967295}]}]
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"lo","index":1,"state":"unknown","flags":["loopback","up","lower_up"],"mtu":65536,"link_type":"loopback","kind":null,"hardware_address":"00:00:00:00:00:00","master":null,"link":null,"alias":null,"qdisc":"noqueue","received":null,"sent":null,"addresses":[{"family":"inet","address":"127.0.0.1","prefix_length":8,"scope":"host","peer":null,"broadcast":null,"label":"lo","dynamic":false,"secondary":false,"tentative":false,"valid_seconds":null,"preferred_seconds":null},{"family":"inet6","address":"::1","prefix_length":128,"scope":"host","peer":null,"broadcast":null,"label":null,"dynamic":false,"secondary":false,"tentative":false,"valid_seconds":null,"preferred_seconds":null}]}'
    result: '{"total":1,"truncated":false}'
- args:
    - addr
    - show
    - absent
  runs:
    - argv:
        - -json
        - -details
        - addr
        - show
        - absent
      exit: 1
      stdout: ""
      stderr: |
        Device "absent" does not exist.
  expect:
    exit: 4
    error: 'not_found: Device "absent" does not exist.'
- args:
    - address
    - add
    - 192.0.2.1/24
    - dev
    - lo
  runs:
    - argv:
        - address
        - add
        - 192.0.2.1/24
        - dev
        - lo
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":true}'
- args:
    - address
    - delete
    - 192.0.2.1/24
    - dev
    - lo
  runs:
    - argv:
        - address
        - delete
        - 192.0.2.1/24
        - dev
        - lo
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":true}'
- args:
    - address
    - flush
    - dev
    - lo
    - scope
    - global
  runs:
    - argv:
        - address
        - flush
        - dev
        - lo
        - scope
        - global
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":null}'
- args:
    - -s
    - link
  runs:
    - argv:
        - -s
        - -json
        - -details
        - link
      exit: 0
      stdout: |
        [{"ifindex":1,"ifname":"lo","flags":["LOOPBACK","UP","LOWER_UP"],"mtu":65536,"qdisc":"noqueue","operstate":"UNKNOWN","linkmode":"DEFAULT","group":"default","txqlen":1000,"link_type":"loopback","address":"00:00:00:00:00:00","broadcast":"00:00:00:00:00:00","promiscuity":0,"allmulti":0,"min_mtu":0,"max_mtu":0,"inet6_addr_gen_mode":"eui64","num_tx_queues":1,"num_rx_queues":1,"gso_max_size":65536,"gso_max_segs":65535,"tso_max_size":524280,"tso_max_segs":65535,"gro_max_size":65536,"stats64":{"rx":{"bytes":0,"packets":0,"errors":0,"dropped":0,"over_errors":0,"multicast":0},"tx":{"bytes":0,"packets":0,"errors":0,"dropped":0,"carrier_errors":0,"collisions":0}}}]
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"lo","index":1,"state":"unknown","flags":["loopback","up","lower_up"],"mtu":65536,"link_type":"loopback","kind":null,"hardware_address":"00:00:00:00:00:00","master":null,"link":null,"alias":null,"qdisc":"noqueue","received":{"bytes":0,"packets":0,"errors":0,"dropped":0},"sent":{"bytes":0,"packets":0,"errors":0,"dropped":0}}'
    result: '{"total":1,"truncated":false}'
- args:
    - link
    - show
    - up
  runs:
    - argv:
        - -json
        - -details
        - link
        - show
        - up
      exit: 0
      stdout: |
        [{"ifindex":1,"ifname":"lo","flags":["LOOPBACK","UP","LOWER_UP"],"mtu":65536,"qdisc":"noqueue","operstate":"UNKNOWN","linkmode":"DEFAULT","group":"default","txqlen":1000,"link_type":"loopback","address":"00:00:00:00:00:00","broadcast":"00:00:00:00:00:00","promiscuity":0,"allmulti":0,"min_mtu":0,"max_mtu":0,"inet6_addr_gen_mode":"eui64","num_tx_queues":1,"num_rx_queues":1,"gso_max_size":65536,"gso_max_segs":65535,"tso_max_size":524280,"tso_max_segs":65535,"gro_max_size":65536}]
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"lo","index":1,"state":"unknown","flags":["loopback","up","lower_up"],"mtu":65536,"link_type":"loopback","kind":null,"hardware_address":"00:00:00:00:00:00","master":null,"link":null,"alias":null,"qdisc":"noqueue","received":null,"sent":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - link
    - add
    - demo
    - type
    - bridge
  runs:
    - argv:
        - link
        - add
        - demo
        - type
        - bridge
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":true}'
- args:
    - link
    - set
    - demo
    - mtu
    - "1400"
  runs:
    - argv:
        - link
        - set
        - demo
        - mtu
        - "1400"
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":null}'
- args:
    - link
    - delete
    - demo
  runs:
    - argv:
        - link
        - delete
        - demo
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":true}'
- args:
    - route
  runs:
    - argv:
        - -json
        - -details
        - route
      exit: 0
      stdout: |
        []
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - route
    - show
    - table
    - local
  runs:
    - argv:
        - -json
        - -details
        - route
        - show
        - table
        - local
      exit: 0
      stdout: |
        [{"type":"local","dst":"127.0.0.0/8","dev":"lo","protocol":"kernel","scope":"host","prefsrc":"127.0.0.1","flags":[]},{"type":"local","dst":"127.0.0.1","dev":"lo","protocol":"kernel","scope":"host","prefsrc":"127.0.0.1","flags":[]},{"type":"broadcast","dst":"127.255.255.255","dev":"lo","protocol":"kernel","scope":"link","prefsrc":"127.0.0.1","flags":[]}]
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"destination":"127.0.0.0/8","gateway":null,"via":null,"interface":"lo","source":"127.0.0.1","type":"local","protocol":"kernel","scope":"host","table":"local","metric":null,"mtu":null,"expires_seconds":null,"flags":[],"next_hops":[]}'
      - '{"destination":"127.0.0.1","gateway":null,"via":null,"interface":"lo","source":"127.0.0.1","type":"local","protocol":"kernel","scope":"host","table":"local","metric":null,"mtu":null,"expires_seconds":null,"flags":[],"next_hops":[]}'
      - '{"destination":"127.255.255.255","gateway":null,"via":null,"interface":"lo","source":"127.0.0.1","type":"broadcast","protocol":"kernel","scope":"link","table":"local","metric":null,"mtu":null,"expires_seconds":null,"flags":[],"next_hops":[]}'
    result: '{"total":3,"truncated":false}'
- args:
    - route
    - get
    - 127.0.0.1
  runs:
    - argv:
        - -json
        - -details
        - route
        - get
        - 127.0.0.1
      exit: 0
      stdout: |
        [{"type":"local","dst":"127.0.0.1","dev":"lo","table":"main","prefsrc":"127.0.0.1","flags":[],"uid":0,"cache":["local"]}]
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"destination":"127.0.0.1","gateway":null,"via":null,"interface":"lo","source":"127.0.0.1","type":"local","protocol":null,"scope":null,"table":"main","metric":null,"mtu":null,"expires_seconds":null,"flags":[],"next_hops":[]}'
    result: '{"total":1,"truncated":false}'
- args:
    - route
    - add
    - 192.0.2.0/24
    - dev
    - lo
  runs:
    - argv:
        - route
        - add
        - 192.0.2.0/24
        - dev
        - lo
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":true}'
- args:
    - route
    - replace
    - 192.0.2.0/24
    - dev
    - lo
  runs:
    - argv:
        - route
        - replace
        - 192.0.2.0/24
        - dev
        - lo
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":null}'
- args:
    - route
    - delete
    - 192.0.2.0/24
  runs:
    - argv:
        - route
        - delete
        - 192.0.2.0/24
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":true}'
- args:
    - neigh
  runs:
    - argv:
        - -json
        - -details
        - neigh
      exit: 0
      stdout: |
        []
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - neigh
    - show
    - dev
    - lo
  runs:
    - argv:
        - -json
        - -details
        - neigh
        - show
        - dev
        - lo
      exit: 0
      stdout: |
        []
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - rule
  runs:
    - argv:
        - -json
        - -details
        - rule
      exit: 0
      stdout: |
        [{"priority":0,"src":"all","table":"local","protocol":"kernel"},{"priority":32766,"src":"all","table":"main","protocol":"kernel"},{"priority":32767,"src":"all","table":"default","protocol":"kernel"}]
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"priority":0,"source":"all","destination":null,"negated":false,"table":"local","action":null,"other":{"protocol":"kernel"}}'
      - '{"priority":32766,"source":"all","destination":null,"negated":false,"table":"main","action":null,"other":{"protocol":"kernel"}}'
      - '{"priority":32767,"source":"all","destination":null,"negated":false,"table":"default","action":null,"other":{"protocol":"kernel"}}'
    result: '{"total":3,"truncated":false}'
- args:
    - rule
    - show
    - table
    - main
  runs:
    - argv:
        - -json
        - -details
        - rule
        - show
        - table
        - main
      exit: 0
      stdout: |
        [{"priority":32766,"src":"all","table":"main","protocol":"kernel"}]
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"priority":32766,"source":"all","destination":null,"negated":false,"table":"main","action":null,"other":{"protocol":"kernel"}}'
    result: '{"total":1,"truncated":false}'
- args:
    - netns
    - list
  runs:
    - argv:
        - -json
        - -details
        - netns
        - list
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false}'
