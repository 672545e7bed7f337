manifest: 1
name: ip
description: Show and change network interfaces, addresses and routes
grammar: { clusters: false }

global:
  args:
    "-4": Only IPv4
    "-6": Only IPv6
    -s, -stats, -statistics, --stats, --statistics: Give the counters too
    -n, -netns, --netns NAME: Work in this network namespace
  other_args:
    -f, -family, --family FAMILY: Only this protocol family
  presentation:
    - -br, -brief, --brief
    - -o, -oneline, --oneline
    - -c, -color, --color[=WHEN]
    - -d, -details, --details
    - -h, -human, -human-readable, --human
    - -p, -pretty, --pretty
  native: ["-j, -json, --json", "-r, -resolve, --resolve", "-N, -Numeric", "-V, -Version", "-help, --help"]

errors:
  - { stderr: '^Device ".*" does not exist|^Cannot find device|Address not found|Cannot assign requested address|table does not exist', kind: not_found }
  - { stderr: "already assigned|already exists", kind: conflict }
  - { stderr: 'is unknown, try "ip|is expected rather than|is a garbage|^Error: argument .* is wrong|^Not enough information|^Command line is not complete|Unknown device type|invalid gateway|Invalid prefix', kind: usage }
  - { stderr: "(?:Network|Device for nexthop|Nexthop device) is (?:down|not up)", kind: unavailable }

# The examples that change something are recorded only where there is nothing but loopback, as under `unshare -n`.
x-alone: &alone test "$(ip -o link | grep -cv ' \(lo\|demo\):')" = 0

# Not for the whole tool, since `netns exec` runs any program.
defaults: { stdin: ignored, can_prompt: false, locale: neutral }

# These words load a BPF program into the kernel.
x-words: &words { required: true, model_values: '^(?!xdp|bpf$)' }

groups:
  listing:
    effects: read_only
    cardinality: unbounded
    add_global: [-json, -details]
    parser:
      type: json
      # An empty object stands in the place of each interface or address that a filter left out.
      drop_empty: true
      # ip leaves out the values that a filter on routes or neighbours has named.
      given:
        dev: { after: [dev, oif] }
        gateway: { after: via }
        prefsrc: { after: src }
        protocol: { after: proto }
        scope: { after: scope }
        table: { after: table }

  links:
    use: [listing]
    fields:
      name: { type: string, from: ifname, description: The interface }
      index: { type: integer, from: ifindex, description: Its number }
      state: { type: string, from: operstate, decode: lowercase, nullable: true, description: "Whether it carries traffic: up, down, lowerlayerdown, dormant or unknown" }
      flags: { type: array, items: { type: string, decode: lowercase }, description: "Such as up, loopback and no-carrier" }
      mtu: { type: integer, description: Its largest packet }
      link_type: &text { type: string, nullable: true, description: Such as ether or loopback }
      kind: { <<: *text, from: [linkinfo, info_kind], description: "The driver of a virtual interface, such as veth or bridge" }
      hardware_address: { <<: *text, from: address, description: "Its MAC address; `address` leaves it out under -4 or -6" }
      master: { <<: *text, description: The bridge or bond that it belongs to }
      link: { <<: *text, description: Its parent or peer }
      alias: { <<: *text, from: ifalias, description: Its description }
      qdisc: { <<: *text, description: Its queueing discipline }
      received: &counters
        type: object
        from: [stats64, rx]
        nullable: true
        description: With -s, what came in
        fields:
          bytes: { type: size, description: Bytes }
          packets: { type: integer, description: Packets }
          errors: { type: integer, description: Packets with errors }
          dropped: { type: integer, description: Packets dropped }
      sent: { <<: *counters, from: [stats64, tx], description: "With -s, what went out" }
    brief:
      - hide: [kind]
      - { when: { flag: -brief }, show: [name, state, hardware_address, flags] }
      - { when: { flag: -details }, add: [kind] }

  addresses:
    use: [links]
    fields:
      addresses:
        type: array
        from: addr_info
        default: []
        description: Its addresses
        items:
          type: object
          fields:
            family: { type: string, description: inet or inet6 }
            address: { type: string, from: local, description: The address }
            prefix_length: { type: integer, from: prefixlen, description: The length of its network's prefix }
            scope: { type: string, description: "Such as global, link or host" }
            peer: { <<: *text, from: address, description: The other end of a point-to-point link }
            broadcast: { <<: *text, description: The broadcast address }
            label: { <<: *text, description: Its label }
            dynamic: &mark { type: boolean, default: false, description: Whether it has a limited life }
            secondary: { <<: *mark, description: Whether another address is its network's first }
            tentative: { <<: *mark, description: Whether it is still being checked for duplicates }
            valid_seconds: &life { type: integer, from: valid_life_time, null_if: [4294967295], description: "How long it lasts, or null for ever" }
            preferred_seconds: { <<: *life, from: preferred_life_time, description: "How long it is preferred, or null for ever" }
    brief:
      - hide: [addresses.label, addresses.family]
      - { when: { flag: -brief }, show: [name, state, addresses.address, addresses.prefix_length] }

  routes:
    use: [listing]
    fields:
      destination: { type: string, from: dst, description: "The network or host, or `default`" }
      gateway: { <<: *text, description: The next hop }
      via: { <<: *text, from: [via, host], description: A next hop of the other family }
      interface: { <<: *text, from: dev, description: The way out }
      source: { <<: *text, from: prefsrc, description: The address that packets are sent from }
      type: { <<: *text, usual: unicast, description: "Such as unicast, local or blackhole" }
      protocol: { <<: *text, null_if: [all], usual: boot, description: What made the route }
      scope: { <<: *text, null_if: [all], usual: global, description: "Such as global, link or host" }
      table: { <<: *text, null_if: [all], usual: main, description: "Its table, unless that is the main one" }
      metric: { type: integer, nullable: true, description: Its cost }
      mtu: { type: integer, from: [metrics, 0, mtu], nullable: true, description: Its largest packet }
      expires_seconds: { type: integer, from: expires, nullable: true, description: How long it lasts }
      flags: { type: array, default: [], description: Such as onlink or linkdown }
      next_hops:
        type: array
        from: nexthops
        default: []
        description: The paths of a route that has several
        items:
          type: object
          fields:
            gateway: { <<: *text, description: The next hop }
            via: { <<: *text, from: [via, host], description: A next hop of the other family }
            interface: { <<: *text, from: dev, description: The way out }
            flags: { type: array, default: [], description: Such as onlink or linkdown }
            weight: { type: integer, nullable: true, description: Its share of the traffic }

  neighbours:
    use: [listing]
    fields:
      address: { type: string, from: dst, description: The neighbour }
      interface: { <<: *text, from: dev, description: Where it is }
      hardware_address: { <<: *text, from: lladdr, description: Its MAC address }
      state: { type: array, default: [], items: { type: string, decode: lowercase }, description: "Such as reachable, stale or permanent" }

  rules:
    use: [listing]
    parser: { type: json }
    fields:
      priority: { type: integer, description: Lower ones are tried first }
      source: { type: string, template: "{src}/{srclen}", otherwise: src, description: "The sender's network, or `all`" }
      destination: { <<: *text, template: "{dst}/{dstlen}", otherwise: dst, description: The receiver's network }
      negated: { <<: *mark, from: not, map: { "null": true }, description: Whether it applies to the packets that do not match }
      table: { <<: *text, description: The table to look in }
      action: { <<: *text, description: "What is done instead, such as blackhole" }
      other: { type: object, rest: true, usual: { protocol: kernel }, description: "Its further selectors and settings, under ip's own names" }

  setting:
    effects: idempotent
    cardinality: single
    parser: { type: text }

  # The kernel refuses these when there is nothing to do, so success is a change.
  adding-or-deleting:
    use: [setting]
    effects: non_idempotent
    changed: true
    errors:
      - { stderr: "already assigned|already exists|File exists$", kind: conflict, nothing_done: true }
      - { stderr: "^Cannot find device|Address not found|No such process$", kind: not_found, nothing_done: true }
      - { stderr: "Operation not permitted$", kind: permission_denied, nothing_done: true }

commands:
  address:
    description: List all interfaces with their addresses
    aliases: [addr, a]
    use: [addresses]
    examples: [{ args: [-br, a] }]
  address show:
    description: List the interfaces and addresses that match a filter
    everyday: true
    aliases: [address sh, address s, address list, address ls, addr show, addr sh, addr s, addr list, addr ls, a show, a sh, a s, a list, a ls]
    use: [addresses]
    args:
      filter...: { description: "Word by word, such as `dev eth0`, `up` or `scope global`" }
    examples: [{ args: [addr, show, absent] }]
  address add:
    description: Add an address to an interface
    aliases: [address a, addr add, addr a, a add, a a]
    use: [adding-or-deleting]
    args:
      words...: { <<: *words, description: "Word by word, such as `192.0.2.1/24 dev eth0`" }
    examples: [{ args: [address, add, 192.0.2.1/24, dev, lo], setup: *alone }]
  address delete:
    description: Remove an address from an interface
    aliases: [address del, addr delete, addr del, a delete, a del]
    use: [adding-or-deleting]
    args:
      words...: { <<: *words, description: "Word by word, such as `192.0.2.1/24 dev eth0`" }
    examples: [{ args: [address, delete, 192.0.2.1/24, dev, lo], setup: *alone }]
  address flush:
    description: Remove all addresses that match a filter
    aliases: [addr flush, a flush]
    use: [setting]
    args:
      words...: { <<: *words, description: "Word by word, such as `dev eth0`" }
    examples: [{ args: [address, flush, dev, lo, scope, global], setup: *alone }]

  link:
    description: List all interfaces
    aliases: [l]
    use: [links]
    examples: [{ args: [-s, link] }]
  link show:
    description: List the interfaces that match a filter
    everyday: true
    aliases: [link sh, link list, link ls, l show, l sh, l list, l ls]
    use: [links]
    args:
      filter...: { description: "Word by word, such as `eth0`, `up` or `type bridge`" }
    examples: [{ args: [link, show, up] }]
  link add:
    description: Make a virtual interface
    aliases: [l add]
    use: [adding-or-deleting]
    args:
      words...: { <<: *words, description: "Word by word, such as `br0 type bridge`" }
    examples: [{ args: [link, add, demo, type, bridge], setup: *alone }]
  link set:
    description: Change an interface
    aliases: [link s, l set, l s]
    use: [setting]
    args:
      words...: { <<: *words, description: "Word by word, such as `eth0 up`" }
    examples: [{ args: [link, set, demo, mtu, "1400"], setup: *alone }]
  link delete:
    description: Delete a virtual interface
    aliases: [link del, l delete, l del]
    use: [adding-or-deleting]
    args:
      words...: { <<: *words, description: "Word by word, such as `br0`" }
    examples: [{ args: [link, delete, demo], setup: *alone }]

  route:
    description: List the main routing table
    aliases: [ro, r]
    use: [routes]
    examples: [{ args: [route] }]
  route show:
    description: List the routes that match a filter
    everyday: true
    aliases: [route sh, route s, route list, route ls, ro show, ro sh, ro s, ro list, ro ls, r show, r sh, r s, r list, r ls]
    use: [routes]
    args:
      filter...: { description: "Word by word, such as `default` or `table all`" }
    examples: [{ args: [route, show, table, local] }]
  route get:
    description: Show the route that a packet would take, without sending one
    everyday: true
    aliases: [route g, ro get, ro g, r get, r g]
    use: [routes]
    cardinality: bounded
    args:
      words...: { required: true, description: "The address, then words such as `from ADDRESS`" }
    examples: [{ args: [route, get, 127.0.0.1] }]
  route add:
    description: Add a route
    aliases: [route a, ro add, ro a, r add, r a]
    use: [adding-or-deleting]
    args:
      words...: { <<: *words, description: "Word by word, such as `default via 192.0.2.1`" }
    examples: [{ args: [route, add, 192.0.2.0/24, dev, lo], setup: *alone }]
  route replace:
    description: Add a route, or change the one that is there
    aliases: [ro replace, r replace]
    use: [setting]
    args:
      words...: { <<: *words, description: "Word by word, such as `default via 192.0.2.1`" }
    examples: [{ args: [route, replace, 192.0.2.0/24, dev, lo], setup: *alone }]
  route delete:
    description: Delete a route
    aliases: [route del, ro delete, ro del, r delete, r del]
    use: [adding-or-deleting]
    args:
      words...: { <<: *words, description: "Word by word, such as `192.0.2.0/24`" }
    examples: [{ args: [route, delete, 192.0.2.0/24], setup: *alone }]

  neighbour:
    description: List the neighbour (ARP) table
    aliases: [neighbor, neigh, n]
    use: [neighbours]
    examples: [{ args: [neigh] }]
  neighbour show:
    description: List the neighbours that match a filter
    everyday: true
    aliases: [neighbour sh, neighbour s, neighbour list, neighbor show, neighbor sh, neighbor s, neighbor list, neigh show, neigh sh, neigh s, neigh list, n show, n sh, n s, n list]
    use: [neighbours]
    args:
      filter...: { description: "Word by word, such as `dev eth0` or `nud stale`" }
    examples: [{ args: [neigh, show, dev, lo] }]

  rule:
    description: List all rules of policy routing
    aliases: [ru]
    use: [rules]
    examples: [{ args: [rule] }]
  rule show:
    description: List the routing rules that match a filter
    aliases: [rule list, rule ls, ru show, ru list, ru ls]
    use: [rules]
    args:
      filter...: { description: "Word by word, such as `table main`" }
    examples: [{ args: [rule, show, table, main] }]

  netns list:
    description: List the named network namespaces
    aliases: [netns, netns show, netns ls]
    when: { max_operands: 0 }
    use: [listing]
    fields:
      name: { type: string, description: The namespace }
      id: { type: integer, nullable: true, description: Its number in this namespace }
    examples: [{ args: [netns, list] }]
