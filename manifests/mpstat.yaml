manifest: 1
name: mpstat
description: Report on the activity of each CPU
grammar: { double_dash: false }
locale: neutral
stdin: ignored
can_prompt: false
schema_word: free

x-percent: &percent { type: number, usual: 0 }

defaults:
  effects: read_only
  args:
    -P CPUS: "Report on these CPUs, such as 0,2-3 or ALL. The default is their average"
  other_args:
    -u: Report the CPU time, which is the default
  native: [-o FORMAT, -A, -I KINDS, -n, -N NODES, -T, -V]
  # BusyBox's mpstat has other columns. It rejects this flag, which is the default, and so gives its own text.
  add: [--dec=2]
  env: { S_COLORS: never }
  errors:
    - { stderr: "^Usage: ", kind: usage, message: the arguments are not valid }
  parser:
    type: lines
    ignore: ["^Linux ", '^\S+ +CPU +%usr +%nice +%sys +%iowait +%irq +%soft +%steal +%guest +%gnice +%idle$']
    match: '(?:(?<time>\d\d:\d\d:\d\d)|(?<average>Average):) +(?<cpu>all|\d+) +(?<user_percent>\S+) +(?<nice_percent>\S+) +(?<system_percent>\S+) +(?<wait_percent>\S+) +(?<irq_percent>\S+) +(?<softirq_percent>\S+) +(?<stolen_percent>\S+) +(?<guest_percent>\S+) +(?<nice_guest_percent>\S+) +(?<idle_percent>\S+)'
  fields:
    time: { type: string, nullable: true, description: "The local time of day, as HH:MM:SS" }
    average: { type: boolean, map: { Average: true }, default: false, description: Whether this is the closing average of all samples }
    cpu: { type: integer, null_if: [all], description: The CPU; null for the average of all CPUs }
    user_percent: { <<: *percent, description: Time in programs }
    nice_percent: { <<: *percent, description: Time in programs of low priority }
    system_percent: { <<: *percent, description: Time in the kernel }
    wait_percent: { <<: *percent, description: Time waiting for input or output }
    irq_percent: { <<: *percent, description: Time in interrupts }
    softirq_percent: { <<: *percent, description: Time in soft interrupts }
    stolen_percent: { <<: *percent, description: Time taken by the hypervisor }
    guest_percent: { <<: *percent, description: Time in guests }
    nice_guest_percent: { <<: *percent, description: Time in guests of low priority }
    idle_percent: { type: number, description: Idle time }

commands:
  mpstat:
    description: Show how the CPU time was spent since boot
    cardinality: unbounded
    brief:
      - hide: [time]
    examples:
      - { args: [-P, ALL] }

  <interval>:
    id: watch
    description: Sample the CPU time again and again
    output_kind: stream
    args:
      interval: { type: integer, required: true, description: The seconds between samples }
      count: { type: integer, description: "Stop after this many samples, and give their average" }
    examples:
      - { args: ["1", "1"] }
