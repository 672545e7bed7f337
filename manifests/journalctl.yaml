manifest: 1
name: journalctl
description: Read systemd's journal
locale: neutral
stdin: ignored
can_prompt: false
outcomes: { no_match: No entry matches the pattern }
errors:
  - { stderr: "^No journal files were opened due to insufficient permissions", kind: permission_denied }
  - { stderr: "^Data from the specified boot .* is not available|^Specifying boot ID or boot offset has no effect", kind: not_found }
  - { stderr: "^(?:Failed to parse |Unknown log level |Unknown output format |Bad pattern |Failed to add match |--since= must be before )", kind: usage }
  - { exit: 1, when: { flag: --grep }, stderr: "(?<![^])(?![^])|^Hint: You are currently not seeing", outcome: no_match }

x-text: &text { type: string, byte_list: true, nullable: true }

commands:
  journalctl:
    description: List log entries, the oldest first
    effects: read_only
    cardinality: unbounded
    args:
      matches...: { description: "Only the entries with these fields, such as _PID=1234" }
      -u, --unit UNIT: { repeat: true, description: Only this unit's entries }
      -t, --identifier NAME: { repeat: true, description: Only the entries with this identifier }
      -p, --priority LEVEL: "Only this priority and worse ones, such as err or warning"
      -g, --grep PATTERN: Only the messages that match this regular expression
      -S, --since TIME: "Only those since this time, such as 2024-01-31 10:00, today or -1h"
      -U, --until TIME: Only those until this time
      -n, --lines COUNT: { type: integer, description: Only the newest entries }
      -r, --reverse: The newest first
      -b, --boot[=ID]: "Only this boot: 0 is the latest, and -1 the one before"
      -k, --dmesg: Only the kernel's messages
      --user: The caller's own journal
      --file FILE: { type: path, repeat: true, description: Read this journal file }
      -D, --directory FOLDER: { type: path, description: Read the journal files in this folder }
    other_args:
      --system: The system's journal
      --root FOLDER: { type: path, description: Read the journal of the system under this folder }
      --user-unit UNIT: { repeat: true, description: Only the entries of this unit of the caller }
      --after-cursor CURSOR: Only the entries after this one
      "-1": { matches: '^-(\d+)$', description: The boot that a -b before it asks for }
      -m, --merge: The journals of other machines too
      -e, --pager-end: Only the newest 1000 entries
      -q, --quiet: Leave out hints and warnings
    presentation: [--no-pager, --no-hostname, --utc, "-a, --all", "-l, --full"]
    native: ["-o, --output FORMAT", "-f, --follow", "-x, --catalog", "-N, --fields", "-F, --field FIELD", --list-boots, --disk-usage, --show-cursor, "-h, --help", --version]
    # Without --all, a long message is null.
    add: [--output=json, --all, "--output-fields=MESSAGE,PRIORITY,SYSLOG_IDENTIFIER,SYSLOG_PID,_COMM,_PID,_HOSTNAME,_SYSTEMD_UNIT,_SOURCE_REALTIME_TIMESTAMP"]
    variants:
      - { when: { value: { --lines: ^- } }, effects: unknown, unparsed: "-n has no count, so the next word is a flag" }
    parser: { type: json }
    fields:
      time: { type: time, format: unix, from: _SOURCE_REALTIME_TIMESTAMP, otherwise: __REALTIME_TIMESTAMP, replace: { '^\d{1,6}$': "000000$&", '^0*(\d+?)(\d{6})$': $1.$2 }, description: When it was logged }
      hostname: { <<: *text, from: _HOSTNAME, description: The machine that logged it }
      identifier: { <<: *text, from: SYSLOG_IDENTIFIER, otherwise: _COMM, description: The program that logged it }
      pid: { type: integer, from: _PID, otherwise: SYSLOG_PID, nullable: true, extract: '^(\d+)$', description: Its process }
      unit: { <<: *text, from: _SYSTEMD_UNIT, description: The unit of that process }
      priority:
        type: string
        from: PRIORITY
        nullable: true
        extract: ^([0-7])$
        map: { "0": emerg, "1": alert, "2": crit, "3": err, "4": warning, "5": notice, "6": info, "7": debug }
        usual: info
        description: How grave it is
      message: { <<: *text, from: MESSAGE, description: What was logged }
      boot_id: { <<: *text, from: _BOOT_ID, description: The boot in which it was logged }
      cursor: { type: string, from: __CURSOR, description: "Its place in the journal, for --after-cursor" }
    brief:
      # A log is there to be read, and its own text is the shorter form.
      - { show: [time, identifier, pid, priority, message], text: true }
      - { when: { flag: --merge }, add: [hostname] }
    examples:
      - { args: [--directory, .], setup: "", publish: true }
      - args: [--file, a.journal, -p, err]
        setup: &journal |
          entry='__REALTIME_TIMESTAMP=%s\n_BOOT_ID=0123456789abcdef0123456789abcdef\nSYSLOG_IDENTIFIER=demo\nPRIORITY=%s\nMESSAGE=%s\n\n'
          printf "$entry" 1700000000123456 6 started 1700000001000000 3 $'\e[1mfailed' |
            /lib/systemd/systemd-journal-remote --output a.journal - 2>/dev/null
      - { args: [--file, a.journal, -g, absent], setup: *journal }
