manifest: 1
name: arp
description: Show the hardware addresses of IPv4 neighbours
locale: neutral
stdin: ignored
can_prompt: false
errors:
  - { stderr: ": (?:Unknown host|Host name lookup failure)$", kind: not_found }

commands:
  arp:
    description: List the neighbours in the kernel's ARP table
    effects: read_only
    cardinality: unbounded
    args:
      host: { description: Only this neighbour }
      -i, --device INTERFACE: Only those on this interface
      -n, --numeric: Do not look up their names
    presentation: ["-a, --all", -e]
    native: ["-v, --verbose", "-h, --help", "-V, --version"]
    # Only this layout has both the name and the address, and cuts neither.
    add: [-a]
    parser:
      type: lines
      ignore: '^(?:arp: in \d+ entries no match found|No match found in \d+ entries)'
      match: '(?<name>\S+) \((?<address>[\d.]+)\) at (?<hardware_address>\S+) +(?:\[(?<hardware_type>[^\]]+)\] +)?(?<flags>(?:[A-Z]+ +)*)on (?<interface>\S+)'
    fields:
      address: { type: string, description: The neighbour's IPv4 address }
      name: { type: string, null_if: ["?"], description: Its host name }
      hardware_address: { type: string, null_if: [<incomplete>, <from_interface>, "*"], description: "Its MAC address. Null if it has not answered, or for a proxy entry" }
      hardware_type: { type: string, nullable: true, usual: ether, description: The kind of that address }
      flags: { type: array, split: whitespace, usual: [], description: "PERM if the entry is permanent, and PUB if this machine answers for the address" }
      interface: { type: string, description: The interface that it is on }
    examples:
      - { args: [-n] }
