manifest: 1
name: ping
description: Check whether a host answers
locale: neutral
stdin: ignored
can_prompt: false
outcomes:
  no_reply: No reply came, or fewer than -c asked for before the -w deadline

errors:
  - { stderr: "invalid argument|usage error|invalid value|bad (?:timing|linger|wait)|cannot flood|Address family for hostname not supported", kind: usage }
  - { stderr: "Name or service not known|No address associated with hostname|unknown iface", kind: not_found }
  - { exit: 1, stdout: " packets transmitted, ", outcome: no_reply }

groups:
  pinging:
    effects: read_only
    args:
      host: { required: true, description: The name or address }
      -i SECONDS: { type: number, description: The time between packets }
      -W SECONDS: { type: number, description: How long to wait for a reply }
      -s BYTES: { type: integer, description: How much data each packet has }
      -t TTL: { type: integer, description: How many hops a packet may take }
      -I INTERFACE: Send from this interface or address
      "-4": Use IPv4
      "-6": Use IPv6
      -q: Give no records, only the summary
    other_args:
      -M MODE: "Whether packets may be fragmented: do, want or dont"
      -O: Add a record when a reply is late
      -A: Send as fast as replies come
      -b: Allow a broadcast address
      -p PATTERN: Fill packets with these bytes
      -Q CLASS: The quality-of-service bits
    presentation: [-n, -D, -a]
    native: [-f, -v, -R, -h]
    add: [-n, -D]
    parser:
      type: lines
      ignore: "^(?:--- .* ping statistics ---|PATTERN: .*|pipe \\d+|(?:, )?ipg/ewma .*)$"
      match:
        - { match: 'PING (?<host>[^ (]+) ?\((?<address>[^ ()]+)\).*', as: envelope }
        - match: '\[(?<time>[\d.]+)\] (?<size_bytes>\d+) bytes from (?<from>\S+): icmp_seq=(?<sequence>\d+)(?: ident=\d+)?(?: ttl=(?<ttl>\d+))?(?: time=(?<rtt_ms>[\d.]+) ms)?(?: \((?<problem>.*)\))?'
          set: { type: reply }
        - { match: '\[(?<time>[\d.]+)\] From (?<from>\S+?):? icmp_seq=(?<sequence>\d+) (?<problem>.*)', set: { type: error } }
        - { match: '\[(?<time>[\d.]+)\] no answer yet for icmp_seq=(?<sequence>\d+)', set: { type: late } }
        - match: '(?<sent>\d+) packets transmitted, (?<received>\d+) received(?:, \+(?<duplicates>\d+) duplicates)?(?:, \+\d+ corrupted)?(?:, \+(?<errors>\d+) errors)?(?:, (?<loss_percent>[\d.e-]+)% packet loss)?, time (?<duration_ms>\d+)ms'
          as: envelope
        - { match: 'rtt min/avg/max/mdev = (?<rtt_min_ms>[\d.]+)/(?<rtt_avg_ms>[\d.]+)/(?<rtt_max_ms>[\d.]+)/(?<rtt_mdev_ms>[\d.]+) ms.*', as: envelope }
    fields:
      type: { type: string, enum: [reply, error, late], usual: reply, description: "A reply, an error from the network, or with -O a reply that is overdue" }
      sequence: { type: integer, description: The packet's number }
      from: { type: string, nullable: true, description: Who answered }
      rtt_ms: &rtt { type: number, nullable: true, description: The round-trip time }
      ttl: { type: integer, nullable: true, description: The hops that the reply had left }
      size_bytes: { type: size, nullable: true, description: The reply's size }
      problem: { type: string, nullable: true, description: "Such as Destination Host Unreachable, or DUP!" }
      time: { type: time, format: unix, description: When it came }
    brief:
      - hide: [time]
      - { when: { flag: -D }, add: [time] }

commands:
  -c:
    id: count
    description: Ping a host a number of times, and sum up the replies
    use: [pinging]
    selected_by: [-w]
    run_to_end: true
    cardinality: bounded
    args:
      -c COUNT: { type: integer, description: How many packets to send }
      -w SECONDS: { type: integer, description: Stop after this long }
    envelope:
      host: { type: string, description: The host as it was named }
      address: { type: string, description: Its address }
      sent: &count { type: integer, nullable: true, description: Packets sent }
      received: { <<: *count, description: Replies }
      duplicates: { type: integer, default: 0, description: Replies that came twice }
      errors: { type: integer, default: 0, description: Errors from the network }
      loss_percent: { type: number, nullable: true, description: The share of packets without a reply }
      duration_ms: { <<: *count, description: How long it took }
      rtt_min_ms: { <<: *rtt, description: The shortest round trip }
      rtt_avg_ms: { <<: *rtt, description: The mean round trip }
      rtt_max_ms: { <<: *rtt, description: The longest round trip }
      rtt_mdev_ms: { <<: *rtt, description: The standard deviation }
    brief:
      - { when: { flag: -q }, text: true }
    examples:
      - args: [-c, "2", -i, "0.2", 127.0.0.1]

  ping:
    description: Ping a host until stopped
    use: [pinging]
    output_kind: stream
    brief:
      - text: true
    examples:
      - args: [-s, "-1", 127.0.0.1]

  -V:
    id: version
    description: Show ping's version
    effects: read_only
    output_kind: opaque
    media_type: text/plain
    args:
      -V: Show the version
    examples:
      - { args: [-V], publish: true }
