manifest: 1
name: dig
description: Look up DNS records
grammar: { prefixes: ["-", "+"], double_dash: false }
locale: neutral
stdin: ignored
can_prompt: false

errors:
  - { exit: 9, stdout: "^;; (?:communications error|Connection to|UDP setup).*", kind: unavailable }
  - { exit: 9, kind: unavailable }
  - { stderr: "couldn't get address for", kind: not_found }
  - { stderr: "is not a legal name|^Invalid option|^dig: (?:invalid|Couldn't parse)|^Invalid IP address", kind: usage }
  - { exit: 0, stdout: "^; Transfer failed", kind: permission_denied, message: the server did not transfer the zone }

commands:
  dig:
    description: Ask a name server, with one record for each response. A name that does not exist has the status NXDOMAIN
    effects: read_only
    cardinality: bounded
    args:
      query...: { description: "A name and then a type such as MX, and @SERVER to ask that server" }
      -t TYPE: { description: "The type of record, if not A" }
      -x ADDRESS: Look up this address's name
      -p PORT: { type: integer, description: The server's port }
      "-4": Ask over IPv4
      "-6": Ask over IPv6
      +tcp, +vc: Ask over TCP
      +dnssec: Ask for signatures too
      +norecurse, +norec: Ask only what the server itself knows
      +search: Try the search domains
      +timeout, +time[=SECONDS]: { type: integer, description: How long to wait for each try }
      +tries[=N]: { type: integer, description: How often to try }
    other_args:
      -q NAME: The name, where it could be taken for a type
      -c CLASS: The class, if not IN
      -b ADDRESS: Ask from this address
      -r: Do not read ~/.digrc
      +notcp, +novc: Ask over UDP
      +tls: Ask over TLS
      +https[=PATH]: Ask over HTTPS
      +cdflag, +cd: Ask the server not to validate
      +adflag, +ad: Ask whether the answer was validated
      +recurse: Let the server ask others
      +nosearch: Do not try the search domains
      +retry[=N]: { type: integer, description: How often to try again }
      +subnet[=PREFIX]: The client's network to tell the server
      +bufsize[=BYTES]: { type: integer, description: The largest UDP response }
      +noedns: Do not use EDNS
      +nocookie: Send no cookie
      +ignore: Keep a truncated response
    presentation:
      [+short, +noshort, +all, +noall, +answer, +noanswer, +authority, +noauthority, +additional, +noadditional, +question, +noquestion,
       +comments, +nocomments, +stats, +nostats, +cmd, +nocmd, "+multiline, +multi", +ttlid, +nottlid, +ttlunits, +noclass, +identify, +nosplit, -u]
    native: [+yaml, +trace, +nssearch, +qr, +nsid, -h, -v]
    # These undo what ~/.digrc may say about the layout.
    add: [+noshort, +noyaml, +all, +nocmd, +noqr, +nomultiline, +ttlid, +nottlunits, +class, +crypto, +nosplit, +norrcomments, +nounknownformat]
    parser: { type: module, module: dig }
    fields:
      name: { type: string, nullable: true, description: The name that was asked for; null for a zone transfer }
      type: { type: string, nullable: true, description: The type that was asked for }
      status: { type: string, nullable: true, description: "Such as NOERROR, NXDOMAIN, SERVFAIL or REFUSED" }
      answer: &records
        type: array
        usual: []
        description: The records that answer the question
        items:
          type: object
          fields:
            name: { type: string, description: Whose record it is }
            type: { type: string, description: Its type }
            ttl: { type: integer, description: The seconds for which it may be kept }
            class: { type: string, usual: IN, description: Its class }
            data: { type: string, description: "Its value, as in a zone file" }
            text: { type: string, nullable: true, description: "A TXT record's strings, unquoted and joined" }
      authority: { <<: *records, description: The records that say who is responsible }
      additional: { <<: *records, description: Further records that may help }
      flags: { type: array, split: whitespace, default: [], description: Such as aa (authoritative) and ad (validated) }
      server: { type: string, nullable: true, description: The address that answered }
      port: { type: integer, nullable: true, usual: 53, description: Its port }
      query_time_ms: { type: integer, nullable: true, description: How long it took }
    brief:
      - hide: [answer.text]
      - { when: { flag: +noall }, show: [status, answer.name, answer.ttl, answer.type, answer.data] }
      - { when: { flag: +authority }, add: [authority] }
      - { when: { flag: +additional }, add: [additional] }
      # +short gives bare values, to be copied.
      - { when: { flag: +short }, show: [status, answer.data], text: true }
    examples:
      - args: ["@127.0.0.1", -p, "47153", www.example.invalid, absent.example.invalid, +short]
        setup: |
          timeout 3 dnsmasq -kRhz -C /dev/null -x '' -p 47153 -a 127.0.0.1 --local=/invalid/ \
            --host-record=example.invalid,192.0.2.1 --cname=www.example.invalid,example.invalid >/dev/null 2>&1 &
          sleep 1
      - { args: [-v], publish: true }
