manifest: 1
name: netstat
description: List sockets, routes, interfaces and protocol counters
imports: [ss]
locale: neutral
stdin: ignored
can_prompt: false

defaults:
  effects: read_only
  cardinality: unbounded
  presentation: ["-n, --numeric", --numeric-hosts, --numeric-ports, --numeric-users, "-W, --wide"]
  native: ["-c, --continuous", "-v, --verbose", "-h, --help", "-V, --version"]
  reserved: [-o]

groups:
  families:
    args:
      -4, --inet: Only IPv4
      -6, --inet6: Only IPv6

commands:
  netstat:
    description: List sockets with their addresses, states and processes. Addresses and ports are numbers
    use: [socket, families]
    args:
      -a, --all: Listening sockets as well as connected ones
      -l, --listening: Only listening sockets
      -t, --tcp: TCP sockets
      -u, --udp: UDP sockets
      -x, --unix: Unix sockets
      -w, --raw: Raw sockets
      -p, --programs, --program: Give a process that holds each socket
    other_args:
      -U, --udplite: UDP-Lite sockets
      -o, --timers: Give timers
    presentation: ["-e, --extend"]
    add: [--numeric, --wide, --extend]
    parser: { type: module, module: sockets/netstat }
    fields:
      timer: { type: string, nullable: true, description: "With -o, the timer, as netstat writes it" }
    brief:
      - hide: [uid]
      - { when: { no_flag: [--extend, --unix], flag: [--tcp, --udp] }, hide: [inode] }
      - { when: { flag: --extend }, add: [uid] }
      - { when: { flag: --listening }, hide: [peer_address] }
    examples:
      - args: [-tlpn]
        setup: timeout 3 node -e 'net.createServer().listen(47124, "127.0.0.1")' >/dev/null 2>&1 & sleep 2

  --route:
    description: List the routing table
    use: [families]
    args:
      -r, --route: List the routing table
    presentation: ["-e, --extend"]
    add: [--numeric, --wide, --extend]
    parser:
      type: lines
      ignore: "^(?:Kernel|Destination) "
      match:
        - '(?<destination>[\d.]+) +(?<gateway>\S+) +(?<netmask>[\d.]+) +(?<flags>\S+) +(?<metric>-?\d+) +\S+ +\d+ (?<interface>\S+)'
        - '(?<destination>\S*:\S*) +(?<gateway>\S+) +(?<flags>\S+) +(?<metric>-?\d+) +\d+ +\d+ (?<interface>\S*)'
    fields:
      destination: { type: string, description: The network; for IPv6 with its prefix length }
      netmask: { type: string, nullable: true, description: An IPv4 network's mask }
      gateway: { type: string, null_if: [0.0.0.0, "::", "[::]", "-", "*"], description: The next hop }
      flags: { type: string, description: "U up, G through a gateway, H a single host, ! rejected" }
      metric: { type: integer, usual: 0, description: The route's cost }
      interface: { type: string, null_if: ["*", "-", ""], description: The way out }
    examples:
      - args: [-rn6]

  --interfaces:
    description: List the interfaces with their packet counts
    args:
      -i, --interfaces: List the interfaces
      -a, --all: Those that are down too
    native: ["-e, --extend"]
    parser:
      type: lines
      ignore: "^(?:Kernel Interface table|Iface +MTU )"
      match:
        - '(?<name>\S+) +(?<mtu>\d+) +(?<rx_packets>\d+) +(?<rx_errors>\d+) +(?<rx_dropped>\d+) +(?<rx_overruns>\d+) +(?<tx_packets>\d+) +(?<tx_errors>\d+) +(?<tx_dropped>\d+) +(?<tx_overruns>\d+) (?<flags>.*)'
        - '(?<name>\S+) +(?<mtu>\d+) +- no statistics available - *(?<flags>.*)'
    fields:
      name: { type: string, description: The interface }
      mtu: { type: integer, description: Its largest packet }
      rx_packets: &count { type: integer, nullable: true, description: Packets received }
      rx_errors: { <<: *count, usual: 0, description: Received with errors }
      rx_dropped: { <<: *count, usual: 0, description: Dropped on receipt }
      rx_overruns: { <<: *count, usual: 0, description: Lost to a full receive buffer }
      tx_packets: { <<: *count, description: Packets sent }
      tx_errors: { <<: *count, usual: 0, description: Errors in sending }
      tx_dropped: { <<: *count, usual: 0, description: Dropped before sending }
      tx_overruns: { <<: *count, usual: 0, description: Lost to a full send buffer }
      flags: { type: string, description: "U up, R running, B broadcast, M multicast, L loopback" }
    examples:
      - args: [-i]

  --statistics:
    description: List the kernel's counters for each protocol
    use: [families]
    args:
      -s, --statistics: List the counters
      -t, --tcp: Those of TCP
      -u, --udp: Those of UDP
      -w, --raw: Those of IP and ICMP
    parser:
      type: lines
      match:
        - { match: '(?<protocol>\w+):', as: section }
        - { match: ' {4}(?<group>\S.*):', as: section }
        - ' {8}(?<counter>[^:]+): (?<value>-?\d+)'
        - { match: ' {4}(?<counter>[^:]+): (?<value>-?\d+)', set: { group: null } }
        - { match: ' {4}(?<value>-?\d+) (?<counter>.*)', set: { group: null } }
        - { match: ' {4}(?<counter>.*? (?<value>-?\d+)(?: .*)?)', set: { group: null } }
    fields:
      protocol: { type: string, description: "Such as Ip, Tcp or TcpExt" }
      group: { type: string, nullable: true, description: The histogram that it is part of }
      counter: { type: string, description: What is counted }
      value: { type: integer, description: The count }
    examples:
      - args: [-su]
