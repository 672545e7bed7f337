manifest: 1
name: tracepath
description: Trace the path to a host, and find its MTU
locale: neutral
stdin: ignored
can_prompt: false
errors:
  - { stderr: ": (?:Name or service not known|No address associated with hostname|Address family for hostname not supported)$", kind: not_found }
  - { stderr: "^tracepath: (?:invalid argument|Only one -4 or -6|pktlen must be)", kind: usage }
  - { stderr: "^Usage$", kind: usage, message: the arguments are not valid }

commands:
  tracepath:
    description: List the answer to each probe on the way to a host. It succeeds even if the host is not reached
    effects: read_only
    cardinality: bounded
    args:
      destination: { required: true, description: The host's name or address }
      -n: Give addresses in place of names
      -b: Give both names and addresses
      -m HOPS: { type: integer, description: "Give up after this many hops, 30 by default" }
      -p PORT: { type: integer, description: The first UDP port to probe }
    other_args:
      "-4": Use IPv4
      "-6": Use IPv6
      -l BYTES: { type: integer, description: The size of the first probe }
    native: [-V, -h]
    parser:
      type: lines
      match:
        - ' *(?<hop>\d+)\??: +(?<note>no reply|send failed)'
        - ' *(?<hop>\d+)\??: +(?<host>\S+)(?: \((?<address>\S+)\))? +(?:(?<rtt_ms>[\d.]+)ms *)?(?<note>\S.*?)? *'
        - { match: ' +Too many hops: pmtu \d+ *', as: envelope, set: { too_many_hops: true } }
        - { match: ' +Resume: pmtu (?<path_mtu>\d+)(?: hops (?<hops>\d+))?(?: back (?<hops_back>\d+))? *', as: envelope }
    fields:
      hop: { type: integer, description: How many hops the probe was allowed }
      host: { type: string, nullable: true, description: "Who answered: a name, an address, or [LOCALHOST] for this machine's own limit" }
      address: { type: string, nullable: true, description: "With -b, its address" }
      rtt_ms: { type: number, nullable: true, description: The round-trip time }
      note: { type: string, nullable: true, description: "Such as `reached`, `no reply`, `send failed`, `pmtu 1400`, or `!H` for an unreachable host" }
    envelope:
      path_mtu: { type: integer, description: The largest packet that got this far }
      hops: { type: integer, nullable: true, description: "The hops to the destination, if it was reached" }
      hops_back: { type: integer, nullable: true, description: The estimated hops on the way back }
      too_many_hops: { type: boolean, default: false, description: Whether it gave up at the limit of hops }
    examples:
      - { args: [-n, 127.0.0.1], publish: true }
