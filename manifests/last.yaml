manifest: 1
name: last
description: List past logins and boots
locale: neutral
stdin: ignored
can_prompt: false
errors:
  - { stderr: "^last: (?:invalid time value|failed to parse number)", kind: usage }

commands:
  last:
    description: List the logins and boots, the newest first
    effects: read_only
    cardinality: unbounded
    args:
      names...: { description: "Only these users or terminals, or `reboot` for the boots" }
      -n, --limit COUNT: { type: integer, matches: '^-(\d+)$', description: Only this many }
      -s, --since TIME: Only those since this time, such as 2024-01-31 or yesterday
      -t, --until TIME: Only those until this time
      -p, --present TIME: Only those who were logged in at this time
      -f, --file FILE: { type: path, description: "Read this file, such as /var/log/btmp, in place of /var/log/wtmp" }
      -x, --system: List shutdowns and changes of run level too
      -i, --ip: Give addresses in place of host names
    presentation: ["-w, --fullnames", "-F, --fulltimes", "-a, --hostlast", "-R, --nohostname", --time-format FORMAT]
    native: ["-h, --help", "-V, --version"]
    add: [--fullnames, --time-format, iso]
    parser:
      type: lines
      ignore: "has no entries$"
      match:
        - '(?<user>\S+) +(?<terminal>system (?:boot|down)|(?:old|new) time|\(to lvl .\)|\S+) +(?:(?<host>\S.*?) +)?(?<start>\d{4}-\d\d-\d\dT\S+) +(?:- (?<end>\d{4}-\S+)|(?:- )?(?<status>still running|still logged in|gone - no logout|down|crash))(?: +\((?<length>\S+)\))? *'
        - { match: '.* begins (?<begins>\d{4}-\S+)', as: envelope }
    fields:
      user: { type: string, description: "Who logged in, or reboot, shutdown or runlevel" }
      terminal: { type: string, description: "The terminal, or the event, such as `system boot`" }
      host: { type: string, nullable: true, description: "Where the login came from, or for a boot the kernel's release" }
      start: { type: time, description: When it began }
      end: { type: time, nullable: true, description: "When it ended, if the status is `ended`" }
      status:
        type: string
        default: ended
        map: { still running: active, still logged in: active, gone - no logout: gone }
        enum: [ended, active, gone, down, crash]
        description: "How it ended: `gone` without a logout, `down` at a shutdown, or `crash` at a boot with no shutdown"
      length: { type: string, nullable: true, description: "How long it lasted, as DAYS+HOURS:MINUTES" }
    envelope:
      begins: { type: time, nullable: true, description: When the file's records begin }
    brief:
      - { when: { flag: --nohostname }, hide: [host] }
    examples:
      - { args: [-f, /dev/null], setup: "", publish: true }
      - args: [-x, -f, logins]
        setup: |
          utmpdump -r >logins 2>/dev/null <<'END'
          [2] [00000] [~~  ] [reboot  ] [~           ] [6.1.0               ] [0.0.0.0        ] [2023-11-14T22:00:00,000000+00:00]
          [7] [00001] [ts/0] [root    ] [pts/0       ] [a.invalid           ] [192.0.2.1      ] [2023-11-14T22:13:20,000000+00:00]
          [1] [00000] [~~  ] [shutdown] [~           ] [6.1.0               ] [0.0.0.0        ] [2023-11-18T22:00:01,000000+00:00]
          END
