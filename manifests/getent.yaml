manifest: 1
name: getent
description: Look up users, groups, hosts and services in the system's databases
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false

global:
  args: &flags
    -s, --service SOURCE: { model: false, description: "Ask only this source, such as files" }
    -i, --no-idn: { model: false, description: Do not encode international host names }
    -A, --no-addrconfig: { model: false, description: Keep addresses of a family that the machine does not have }
  native: ["-?, --help", --usage, "-V, --version"]

errors:
  - { exit: 2, kind: not_found, message: a key is not in the database }
  - { exit: 3, kind: usage, hint: Name a key }
  - { exit: [1, 64], kind: usage }

defaults:
  effects: read_only
  cardinality: unbounded
  args:
    <<: *flags
    keys...: The names or numbers to look up. With none, every entry

x-aliases: &aliases { type: array, split: whitespace, default: [], description: Its other names }

groups:
  addresses:
    args:
      keys...: { required: true, description: The host names to resolve }
    parser:
      type: lines
      match: '(?<address>\S+) +(?<socket_type>STREAM|DGRAM|RAW|SEQPACKET|RDM|DCCP|PACKET|\d+) *(?<canonical_name>\S+)?'
    fields:
      address: { type: string, description: An address of the host }
      socket_type: { type: string, decode: lowercase, description: "stream, dgram or raw" }
      canonical_name: { type: string, nullable: true, description: "The host's own name, in the first record for each key" }

commands:
  passwd:
    description: Look up user accounts
    everyday: true
    parser:
      type: lines
      verbatim: true
      match: '(?<name>[^:]*):(?<password>[^:]*):(?<uid>\d*):(?<gid>\d*):(?<comment>[^:]*):(?<home>[^:]*):(?<shell>.*)'
    fields:
      name: { type: string, description: The login name }
      password: { type: string, usual: x, description: "The password field, which is x where it is kept elsewhere" }
      uid: { type: integer, nullable: true, description: The user ID }
      gid: { type: integer, nullable: true, description: The primary group's ID }
      comment: { type: string, usual: "", description: The full name and other details }
      home: { type: path, description: The home folder }
      shell: { type: path, description: The login shell }
    examples:
      - { args: [passwd, root] }
      - { args: [passwd, root, no-such-user] }

  group:
    description: Look up groups
    everyday: true
    parser: { type: lines, verbatim: true, match: '(?<name>[^:]*):(?<password>[^:]*):(?<gid>\d*):(?<members>.*)' }
    fields:
      name: { type: string, description: The group's name }
      password: { type: string, usual: x, description: "The password field, which is x where it is kept elsewhere" }
      gid: { type: integer, nullable: true, description: The group ID }
      members: { type: array, split: ",", usual: [], description: The users who have it as a further group }
    examples:
      - { args: [group, root] }

  initgroups:
    description: Look up the further groups of users
    args:
      keys...: { required: true, description: The users' names }
    parser: { type: lines, match: '(?<user>.{0,255}?[^ ]) {0,32}(?<gids>(?: \d+)*)' }
    fields:
      user: { type: string, description: The user }
      gids: { type: array, split: whitespace, items: { type: integer }, description: The groups that list the user }
    examples:
      - { args: [initgroups, root] }

  hosts:
    description: Look up hosts by name or address
    everyday: true
    parser: { type: lines, match: '(?<address>\S+) +(?<name>\S*)(?<aliases> .*)?' }
    fields:
      address: { type: string, description: The host's address }
      name: { type: string, description: Its own name }
      aliases: *aliases
    examples:
      - { args: [-s, files, hosts, 127.0.0.1] }

  ahosts:
    description: Resolve host names as programs do
    everyday: true
    use: [addresses]
    examples:
      - { args: [ahosts, 127.0.0.1] }

  ahostsv4:
    description: Resolve host names to IPv4 addresses
    use: [addresses]
    examples:
      - { args: [-A, ahostsv4, 127.0.0.1] }

  ahostsv6:
    description: Resolve host names to IPv6 addresses
    use: [addresses]
    examples:
      - { args: [-A, ahostsv6, "::1"] }

  services:
    description: Look up network services by name or port
    everyday: true
    parser: { type: lines, match: '(?<name>\S+) +(?<port>\d+)/(?<protocol>\S+)(?<aliases> .*)?' }
    fields:
      name: { type: string, description: The service }
      port: { type: integer, description: Its port }
      protocol: { type: string, description: "Its protocol, such as tcp" }
      aliases: *aliases
    examples:
      - { args: [services, http] }

  protocols:
    description: Look up IP protocols by name or number
    parser: { type: lines, match: '(?<name>\S+) +(?<number>\d+)(?<aliases> .*)?' }
    fields:
      name: { type: string, description: The protocol }
      number: { type: integer, description: Its number }
      aliases: *aliases
    examples:
      - { args: [protocols, tcp] }

  networks:
    description: Look up networks by name or address
    parser: { type: lines, match: '(?<name>\S+) +(?<address>[\d.]+)(?<aliases> .*)?' }
    fields:
      name: { type: string, description: The network }
      address: { type: string, description: Its address }
      aliases: *aliases
    examples:
      - { args: [-s, files, networks, loopback] }
