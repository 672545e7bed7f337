manifest: 1
name: route
description: Show the routing table
locale: neutral
stdin: ignored
can_prompt: false
schema_word: free

commands:
  route:
    description: List the routing table. Addresses are numbers
    effects: read_only
    cardinality: unbounded
    args:
      "-6": List the routes of IPv6
    other_args:
      "-4": List the routes of IPv4, which is the default
      -A FAMILY: { enum: [inet, inet6], description: List the routes of this family }
    presentation: ["-n, --numeric"]
    native: ["-e, --extend", "-C, --cache", "-h, --help", "-V, --version"]
    add: [--numeric]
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
      - { args: ["-6"] }
