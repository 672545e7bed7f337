manifest: 1
name: ss
description: List sockets
grammar: { abbreviations: true }
schema_word: free
locale: neutral
stdin: ignored
can_prompt: false

errors:
  - { stderr: "^Cannot parse|does not look like a port|wrong state name|bison bellows|is illegal socket table|is invalid family|is expected rather than", kind: usage }

x-listener: &listener |
  timeout 3 node -e 'process.title = "web app"; net.createServer().listen(47123, "127.0.0.1")' >/dev/null 2>&1 &
  until ss -Hltn sport = :47123 | grep -q .; do sleep 0.1; done

groups:
  socket:
    fields:
      protocol:
        type: string
        map: { u_str: unix_stream, u_dgr: unix_dgram, u_seq: unix_seqpacket, nl: netlink, p_raw: packet_raw, p_dgr: packet_dgram, v_str: vsock_stream, v_dgr: vsock_dgram, ti-st: tipc, ti-dg: tipc, ti-rd: tipc, ti-sq: tipc, udpl: udplite, "???": null }
        enum: [tcp, udp, udplite, raw, icmp6, sctp, dccp, mptcp, unix_stream, unix_dgram, unix_seqpacket, netlink, packet_raw, packet_dgram, vsock_stream, vsock_dgram, tipc, xdp]
        description: The kind of socket
      state:
        type: string
        decode: lowercase
        map:
          {
            estab: established, connected: established, "1": established, listening: listen,
            unconn: unconnected, unconnected: unconnected, close: unconnected, closed: unconnected, "7": unconnected,
            syn-sent: syn_sent, syn-recv: syn_recv, fin-wait-1: fin_wait_1, fin_wait1: fin_wait_1, fin-wait-2: fin_wait_2, fin_wait2: fin_wait_2,
            time-wait: time_wait, close-wait: close_wait, last-ack: last_ack, unknown: null,
          }
        enum: [established, listen, unconnected, syn_sent, syn_recv, fin_wait_1, fin_wait_2, time_wait, close_wait, last_ack, closing, connecting, disconnecting]
        description: Its state. A UDP server is unconnected
      local_address: { type: string, from: [local, address], nullable: true, description: "The address at this end; `*` is any, of IPv4 and IPv6" }
      local_port: { type: integer, from: [local, port], nullable: true, description: The port at this end }
      peer_address: { type: string, from: [peer, address], nullable: true, description: The address at the other end }
      peer_port: { type: integer, from: [peer, port], nullable: true, description: The port at the other end }
      path: { type: path, null_if: ["*"], description: A Unix socket's path; an abstract name begins with @ }
      receive_queue: { type: integer, from: received, nullable: true, usual: 0, description: "Bytes not yet read, or connections not yet accepted" }
      send_queue: { type: integer, from: sent, nullable: true, usual: 0, description: "Bytes not yet acknowledged, or in ss a listener's backlog" }
      processes:
        type: array
        usual: []
        description: With -p, the processes that hold it, as far as the caller may see them
        items:
          type: object
          fields:
            name: { type: string, description: The kernel's name for the process }
            pid: { type: integer, description: Its ID }
            fd: { type: integer, nullable: true, description: Its descriptor for the socket }
      uid: { type: integer, nullable: true, description: The owner of an Internet socket; ss needs -e }
      inode: { type: integer, null_if: [0], description: The socket's inode; ss needs -e for an Internet socket }

commands:
  ss:
    description: List sockets with their addresses, states and processes. Ports are numbers
    use: [socket]
    effects: read_only
    cardinality: unbounded
    args:
      filter...: { description: "A filter, word by word, such as `state established` or `sport = :22`" }
      -a, --all: Listening sockets as well as connected ones
      -l, --listening: Only listening sockets
      -t, --tcp: TCP sockets
      -u, --udp: UDP sockets
      -x, --unix: Unix sockets
      -w, --raw: Raw sockets
      -4, --ipv4: Only IPv4
      -6, --ipv6: Only IPv6
      -p, --processes: Give the processes that hold each socket
      -e, --extended: Give owners and inodes
      -i, --info: Give TCP's round-trip time and counters
      -o, --options: Give timers, in `details`
      -m, --memory: Give memory use, in `details`
    other_args:
      -r, --resolve: Give host names for addresses
      -0, --packet: Packet sockets
      -S, --sctp: { class: native, description: SCTP sockets }
      -d, --dccp: DCCP sockets
      -M, --mptcp: MPTCP sockets
      -f, --family FAMILY: Only this family
      -A, --query, --socket TABLES: Only these socket tables
      -N, --net NAME: Look in this network namespace
      -K, --kill: { effects: idempotent, class: native, description: Close the sockets }
      -D, --diag FILE: { effects: idempotent, class: native, description: Write raw data to this file }
    presentation: ["-n, --numeric", "-H, --no-header", "-O, --oneline"]
    native: ["-h, --help", "-V, --version", "-E, --events"]
    reserved: [--summary, --threads, --tipc, --tipcinfo, --tos, --cgroup, --bpf, --context, --contexts, --vsock, --xdp, --inet-sockopt, --filter]
    add: [--numeric, --oneline]
    parser: { type: module, module: sockets/ss }
    fields:
      interface: { type: string, from: [local, interface], nullable: true, description: The interface that it is bound to }
      peer_inode: { type: integer, null_if: [0], description: The inode at the other end of a Unix socket }
      rtt_ms: { type: number, from: details, nullable: true, extract: '\brtt:([\d.]+)', description: "With -i, the round-trip time" }
      sent_bytes: { type: size, from: details, nullable: true, extract: '\bbytes_sent:(\d+)', description: "With -i, what was sent, if anything" }
      received_bytes: { type: size, from: details, nullable: true, extract: '\bbytes_received:(\d+)', description: "With -i, what was received, if anything" }
      details: { type: string, nullable: true, description: "What -e, -i, -m and -o add, as ss writes it" }
    brief:
      # `details` holds the three values from -i too.
      - hide: [uid, rtt_ms, sent_bytes, received_bytes]
      - { when: { flag: --listening }, hide: [peer_address] }
    examples:
      - { args: [-ltnp, sport, =, ":47123"], setup: *listener }
      - { args: [-t, state, asleep] }

  --summary:
    description: Count the sockets of each kind
    effects: read_only
    cardinality: bounded
    args:
      -s, --summary: Count the sockets
    parser:
      type: lines
      ignore: "^Transport"
      match:
        - { match: 'Total: (?<sockets>\d+).*', as: envelope }
        - { match: 'TCP: +\d+ \(estab (?<established>\d+), closed (?<closed>-?\d+), orphaned (?<orphaned>\d+),.* timewait (?<time_wait>\d+).*', as: envelope }
        - '(?<transport>[A-Z]+)\s+(?<count>\d+) +(?<ipv4>\d+) +(?<ipv6>\d+) *'
    fields:
      transport: { type: string, decode: lowercase, description: "raw, udp, tcp, inet (their sum) or frag" }
      count: { type: integer, description: How many are in use }
      ipv4: { type: integer, description: Those of IPv4 }
      ipv6: { type: integer, description: Those of IPv6 }
    envelope:
      sockets: { type: integer, description: All sockets of any family }
      established: { type: integer, description: Established TCP connections }
      closed: { type: integer, description: Closed TCP sockets }
      orphaned: { type: integer, description: TCP sockets that no process holds }
      time_wait: { type: integer, description: TCP sockets in TIME-WAIT }
    examples:
      - args: [-s]
