manifest: 1
name: uptime
description: Tell how long the system has been running
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false

commands:
  uptime:
    description: Show the time since boot, the number of users and the load averages
    effects: read_only
    cardinality: single
    presentation: ["-p, --pretty", "-s, --since"]
    native: ["-h, --help", "-V, --version"]
    parser: { type: module, module: uptime }
    fields:
      uptime_seconds: { type: duration, description: The time since boot }
      boot_time: { type: time, format: unix, description: When the system started }
      users: { type: integer, nullable: true, description: How many login sessions there are }
      load_1m: { type: number, description: The load average over a minute }
      load_5m: { type: number, description: The load average over 5 minutes }
      load_15m: { type: number, description: The load average over 15 minutes }
    brief:
      - hide: [boot_time]
      - { when: { flag: [--pretty, --since] }, text: true }
    examples:
      - { args: [] }
