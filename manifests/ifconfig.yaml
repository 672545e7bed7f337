manifest: 1
name: ifconfig
description: Show network interfaces
grammar: { clusters: false, double_dash: false }
locale: neutral
stdin: ignored
can_prompt: false
errors:
  - { stderr: "Device not found$", kind: not_found }

x-count: &count { type: integer, nullable: true }
x-fault: &fault { type: integer, nullable: true, usual: 0 }

commands:
  ifconfig:
    description: List the interfaces that are up, with their addresses and counters
    effects: read_only
    cardinality: unbounded
    args:
      interface: { description: Only this interface }
      -a: Those that are down too
    native: [-s, "-V, --version", "-h, --help"]
    errors:
      # BusyBox and older versions of net-tools have another layout.
      - { exit: 0, stdout: '^\S+ +Link encap:', result: unparsed }
    parser:
      type: blocks
      match:
        - { match: '(?<name>\S+): flags=-?\d+<(?<flags>[^>]*)>  mtu (?<mtu>\d+)(?:  (?:metric|outfill) .*)?', start: true }
        - ' +inet (?<ipv4_address>\S+)  netmask (?<netmask>\S+)(?:  broadcast (?<broadcast>\S+))?(?:  destination (?<peer>\S+))?'
        - { match: ' +inet6 (?<address>\S+)  prefixlen (?<prefix_length>\d+)  scopeid \w+<(?<scope>[^>]*)>', into: ipv6_addresses }
        - ' +\w+(?: (?<hardware_address>\S+))? +(?:txqueuelen (?<queue_length>\d+) +)?\((?<link_type>.*)\)'
        - ' +RX packets (?<rx_packets>\d+)  bytes (?<rx_bytes>\d+) .*'
        - ' +RX errors (?<rx_errors>\d+) +dropped (?<rx_dropped>\d+) +overruns (?<rx_overruns>\d+) +frame (?<rx_frame_errors>\d+)'
        - ' +TX packets (?<tx_packets>\d+)  bytes (?<tx_bytes>\d+) .*'
        - ' +TX errors (?<tx_errors>\d+) +dropped (?<tx_dropped>\d+) +overruns (?<tx_overruns>\d+) +carrier (?<tx_carrier_errors>\d+) +collisions (?<collisions>\d+)'
        - { match: " +(?<line>(?:device|media|[RT]X compressed)\\b.*?) *", into: details }
    fields:
      name: { type: string, description: The interface }
      flags: { type: array, split: ",", description: "Such as UP, RUNNING and LOOPBACK" }
      mtu: { type: integer, description: Its largest packet }
      ipv4_address: { type: string, nullable: true, description: Its first IPv4 address. ifconfig shows no others }
      netmask: { type: string, nullable: true, description: That address's mask }
      broadcast: { type: string, null_if: [0.0.0.0], description: Its broadcast address }
      peer: { type: string, nullable: true, description: The other end of a point-to-point link }
      ipv6_addresses:
        type: array
        default: []
        description: Its IPv6 addresses
        items:
          type: object
          fields:
            address: { type: string, description: The address }
            prefix_length: { type: integer, description: The length of its network's prefix }
            scope: { type: string, description: "Such as global, link or host" }
      link_type: { type: string, description: "Such as Ethernet or Local Loopback" }
      hardware_address: { type: string, nullable: true, description: Its MAC address }
      queue_length: { <<: *count, usual: 1000, description: How many packets may wait to be sent }
      rx_packets: { <<: *count, description: Packets received. An alias such as eth0:1 has no counters }
      rx_bytes: { type: size, nullable: true, description: Their size }
      rx_errors: { <<: *fault, description: Received with errors }
      rx_dropped: { <<: *fault, description: Dropped on receipt }
      rx_overruns: { <<: *fault, description: Lost to a full receive buffer }
      rx_frame_errors: { <<: *fault, description: Received in a bad frame }
      tx_packets: { <<: *count, description: Packets sent }
      tx_bytes: { type: size, nullable: true, description: Their size }
      tx_errors: { <<: *fault, description: Errors in sending }
      tx_dropped: { <<: *fault, description: Dropped before sending }
      tx_overruns: { <<: *fault, description: Lost to a full send buffer }
      tx_carrier_errors: { <<: *fault, description: Lost for want of a carrier }
      collisions: { <<: *fault, description: Collisions in sending }
      details: { type: array, default: [], items: { type: string, from: line }, description: "Further lines about the device, such as its interrupt" }
    examples:
      - { args: [lo], publish: true }
      - { args: [no-such-link] }
