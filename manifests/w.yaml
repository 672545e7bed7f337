manifest: 1
name: w
description: Show who is logged in, and what they are running
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false

commands:
  w:
    description: List the login sessions, each with its current command. Times are rounded, as w writes them
    effects: read_only
    cardinality: unbounded
    args:
      user: { description: Only this user's sessions }
      -i, --ip-addr: Give addresses in place of host names
    other_args:
      -f, --from: Toggle the column for the remote host
      -u, --no-current: Ignore the user of a process when choosing the current one
    presentation: ["-h, --no-header", "-s, --short", "-o, --old-style"]
    native: [--help, "-V, --version"]
    # w cuts each column to its width, and the command to what is left of the line.
    env: { PROCPS_USERLEN: "32", PROCPS_FROMLEN: "64", COLUMNS: "512" }
    parser:
      type: lines
      ignore: "^USER +TTY "
      match:
        - as: envelope
          match: ' *\d\d:\d\d:\d\d up +(?<uptime>.*?), +\d+ users?, +load average: (?<load_1m>[\d.]+), (?<load_5m>[\d.]+), (?<load_15m>[\d.]+)'
        # Any of the times can be blank, so the columns are told apart by their widths.
        - '(?<user>.{32}) (?<terminal>.{8}) (?<host>.{64})? (?<login>\d\d:\d\d  |[A-Z][a-z]{2}\d\d  |\d\d[A-Z][a-z]{2}\d\d)(?<idle> \d{3,}days|.{7})(?<session_cpu> \d{3,}days|.{7})(?<command_cpu> \d{3,}days|.{7}) (?<command>.*)'
    fields:
      user: { type: string, decode: trim, description: Who is logged in }
      terminal: { type: string, nullable: true, extract: '(\S+)', description: "The terminal, such as pts/0" }
      host: { type: string, nullable: true, extract: '^(?!- )(\S.*?) *$', description: The host or display that the session comes from }
      login: { type: string, decode: trim, description: "When it began: 14:05 today, Mon14 for a weekday and an hour, or 14Nov23" }
      idle: { type: string, nullable: true, extract: &time '(\d\S*)', description: "The time since the last key: 5.00s, 2:05 in minutes, 2:05m in hours, or 3days" }
      session_cpu: { type: string, nullable: true, extract: *time, description: "The CPU time of all processes on the terminal, in the same form" }
      command_cpu: { type: string, nullable: true, extract: *time, description: "That of the current command, if it has had any" }
      command: { type: string, null_if: ["-"], description: "The current command line, which is cut after about 370 characters" }
    envelope:
      uptime: { type: string, description: "The time since boot, such as `3 days, 1:16`" }
      load_1m: { type: number, description: The load average over a minute }
      load_5m: { type: number, description: The load average over 5 minutes }
      load_15m: { type: number, description: The load average over 15 minutes }
    brief:
      - { when: { flag: --short }, hide: [login, session_cpu, command_cpu] }
      - { when: { flag: --no-header }, envelope: [] }
    examples:
      - { args: [] }
