manifest: 1
name: host
description: Look up names and addresses in the DNS
locale: neutral
stdin: ignored
can_prompt: false
errors:
  - { stdout: '^Host .* not found: 3\(NXDOMAIN\)', kind: not_found }
  - { stdout: '^Host .* not found: \d+\(\w+\)', kind: unavailable }
  - { stdout: "^;; .*no servers could be reached", kind: unavailable }
  - { stderr: "^host: couldn't get address for ", kind: not_found }
  - { stderr: "^host: (?:invalid |'.*' is not a legal )", kind: usage }

commands:
  host:
    description: List a name's addresses and mail servers, an address's names, or the records of one type
    effects: read_only
    cardinality: bounded
    args:
      name: { required: true, description: The name or address to look up }
      server: { description: "The server to ask, if not the system's" }
      -t TYPE: "The type of record, such as A, AAAA, MX, NS, TXT or SRV"
      -p PORT: { type: integer, description: The server's port }
      -W SECONDS: { type: integer, description: Wait this long for an answer }
    other_args:
      "-4": Ask over IPv4 only
      "-6": Ask over IPv6 only
      -T: Ask over TCP
      -r: Do not ask for recursion
      -R COUNT: { type: integer, description: Try this many times over UDP }
    native: [-a, -A, -C, -d, -l, -v, -V]
    variants:
      - when: { value: { -t: "^(?!(?:A|AAAA|CAA|CNAME|MX|NS|PTR|SOA|SRV|TXT|a|aaaa|caa|cname|mx|ns|ptr|soa|srv|txt)$)" } }
        unparsed: host words the records of this type in its own way
    parser:
      type: lines
      ignore: '^(?:Using domain server:|Name: |Aliases: |;; Truncated, retrying in TCP mode|\S+ has no \w+ record$)'
      match:
        - { match: 'Address: (?<server>.+)#\d+', as: envelope }
        - { match: '(?<warning>Host .* not found: .*|;; .*)', as: envelope }
        - { match: '(?<name>\S+) has address (?<data>.*)', set: { type: A } }
        - { match: '(?<name>\S+) has IPv6 address (?<data>.*)', set: { type: AAAA } }
        - { match: '(?<name>\S+) is an alias for (?<data>.*)', set: { type: CNAME } }
        - { match: '(?<name>\S+) mail is handled by (?<data>.*)', set: { type: MX } }
        - { match: '(?<name>\S+) name server (?<data>.*)', set: { type: NS } }
        - { match: '(?<name>\S+) domain name pointer (?<data>.*)', set: { type: PTR } }
        - { match: '(?<name>\S+) descriptive text (?<data>.*)', set: { type: TXT } }
        - { match: '(?<name>\S+) has HTTP service bindings (?<data>.*)', set: { type: HTTPS } }
        - '(?<name>\S+) has (?<type>[A-Z\d]+) record (?<data>.*)'
    fields:
      name: { type: string, description: The name that has the record }
      type: { type: string, description: "The record's type, such as A or MX" }
      data: { type: string, description: "Its content, as in a zone file" }
    envelope:
      server: { type: string, nullable: true, description: "The server that answered, if one was named" }
      warning: { type: string, nullable: true, description: "The last trouble that host met, such as a query that failed" }
    examples:
      # No name can be looked up without a server.
      - { args: [-V], publish: true }
      - args: [-p, "47153", b.invalid, 127.0.0.1]
        setup: &server |
          timeout 3 dnsmasq -dRhz -C /dev/null -a 127.0.0.1 -p 47153 --local=/invalid/ \
            --host-record=a.invalid,192.0.2.1 --cname=b.invalid,a.invalid >/dev/null 2>&1 &
          sleep 1
      - { args: [-p, "47153", absent.invalid, 127.0.0.1], setup: *server }
