manifest: 1
name: who
description: List who is logged in
grammar: { abbreviations: true }
stdin: ignored
can_prompt: false
# In the C locale, who leaves the year out of its times.
env: { LC_ALL: C.UTF-8, LANGUAGE: null }

x-logins: &logins |
  utmpdump -r >logins 2>/dev/null <<'END'
  [2] [00000] [~~  ] [reboot  ] [~           ] [6.1.0               ] [0.0.0.0        ] [2023-11-14T22:00:00,000000+00:00]
  [7] [00001] [ts/0] [root    ] [pts/0       ] [a.invalid           ] [192.0.2.1      ] [2023-11-14T22:13:20,000000+00:00]
  END

defaults:
  effects: read_only
  cardinality: unbounded
  args:
    file: { type: path, description: "Read this file, such as /var/log/wtmp, in place of the current logins" }
  presentation: ["-H, --heading"]
  native: ["-a, --all", "-d, --dead", "-l, --login", "-p, --process", "-q, --count", "-r, --runlevel", "-t, --time", "-T, -w, --mesg, --message, --writable", "-u, --users", -m, --help, --version]
  reserved: [--lookup]
  # BusyBox's who has other columns. It rejects this flag, which is the default, and so gives its own text.
  add: [--short]

commands:
  who:
    description: List the login sessions
    presentation: ["-s, --short"]
    parser:
      type: lines
      match: '(?<user>\S+) +(?<terminal>\S.*?) +(?<login_time>\d{4}-\d\d-\d\d \d\d:\d\d)(?: +\((?<host>.*)\))? *'
    fields:
      user: { type: string, description: Who is logged in }
      terminal: { type: string, description: "The terminal, such as pts/0" }
      login_time: { type: time, format: local, description: "When the session began, to the minute" }
      host: { type: string, nullable: true, description: The host or display that it comes from }
    examples:
      - { args: [logins], setup: *logins }

  --boot:
    description: Tell when the system started
    args:
      -b, --boot: Show the boot time
    parser: { type: lines, match: ' +system boot +(?<boot_time>\d{4}-\d\d-\d\d \d\d:\d\d) *' }
    fields:
      boot_time: { type: time, format: local, description: "When the system started, to the minute" }
    examples:
      - { args: [-b, logins], setup: *logins }
