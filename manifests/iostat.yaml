manifest: 1
name: iostat
description: Report on the activity of disks and CPUs
grammar: { double_dash: false }
locale: neutral
stdin: ignored
can_prompt: false

x-percent: &percent { type: number, nullable: true, usual: 0 }
x-figure: &figure { type: number, nullable: true, usual: 0 }
x-kib: &kib { type: size, unit: 1024, nullable: true, usual: 0 }

defaults:
  effects: read_only
  args:
    -c: Only the CPUs
    -d: Only the devices
    -x: Give the devices' waiting times, queues and use
    -z: Leave out idle devices
  other_args:
    -N: Give the names that the device mapper has for its devices
  presentation: [-k, -m, -h, -t, --human, --pretty]
  native: [-o FORMAT, -s, -V]
  add: [-k, -t]
  env: { S_TIME_FORMAT: ISO, S_COLORS: never }
  errors:
    - { stderr: "^Usage: ", kind: usage, message: the arguments are not valid }
  parser:
    type: blocks
    ignore:
      - "^Linux "
      - "^avg-cpu: +%user +%nice +%system +%iowait +%steal +%idle$"
      - "^Device +tps +kB_read/s +kB_wrtn/s +kB_dscd/s +kB_read +kB_wrtn +kB_dscd$"
      - "^Device +r/s +rkB/s +rrqm/s +%rrqm +r_await +rareq-sz +w/s .* +dareq-sz(?: +f/s +f_await)? +aqu-sz +%util$"
    match:
      - { match: '(?<time>\d{4}-\d\d-\d\dT\S+)', start: true }
      - ' +(?<user_percent>\S+) +(?<nice_percent>\S+) +(?<system_percent>\S+) +(?<wait_percent>\S+) +(?<stolen_percent>\S+) +(?<idle_percent>\S+)'
      - into: devices
        match: '(?<name>\S+) +(?<transfers_per_second>\S+) +(?<read_kib_per_second>\S+) +(?<written_kib_per_second>\S+) +(?<discarded_kib_per_second>\S+) +(?<read_bytes>\d+) +(?<written_bytes>\d+) +(?<discarded_bytes>\d+)'
      - into: devices
        match: >-
          (?<name>\S+)
          +(?<reads_per_second>\S+) +(?<read_kib_per_second>\S+) +\S+ +(?<merged_reads_percent>\S+) +(?<read_wait_ms>\S+) +\S+
          +(?<writes_per_second>\S+) +(?<written_kib_per_second>\S+) +\S+ +(?<merged_writes_percent>\S+) +(?<write_wait_ms>\S+) +\S+
          +(?<discards_per_second>\S+) +(?<discarded_kib_per_second>\S+) +\S+ +(?<merged_discards_percent>\S+) +(?<discard_wait_ms>\S+) +\S+(?:
          +(?<flushes_per_second>\S+) +(?<flush_wait_ms>\S+))?
          +(?<queue_length>\S+) +(?<busy_percent>\S+)
  fields:
    time: { type: time, description: When the report was made }
    user_percent: { <<: *percent, description: CPU time in programs }
    nice_percent: { <<: *percent, description: CPU time in programs of low priority }
    system_percent: { <<: *percent, description: CPU time in the kernel }
    wait_percent: { <<: *percent, description: CPU time waiting for input or output }
    stolen_percent: { <<: *percent, description: CPU time taken by the hypervisor }
    idle_percent: { type: number, nullable: true, description: Idle CPU time }
    devices:
      type: array
      default: []
      description: The devices
      items:
        type: object
        fields:
          name: { type: string, description: The device }
          transfers_per_second: { <<: *figure, description: "Without -x: requests of any kind" }
          read_kib_per_second: { <<: *figure, description: What was read }
          written_kib_per_second: { <<: *figure, description: What was written }
          discarded_kib_per_second: { <<: *figure, description: What was discarded }
          read_bytes: { <<: *kib, description: "Without -x: all that was read, in whole KiB" }
          written_bytes: { <<: *kib, description: "Without -x: all that was written" }
          discarded_bytes: { <<: *kib, description: "Without -x: all that was discarded" }
          reads_per_second: { <<: *figure, description: "With -x: completed reads" }
          writes_per_second: { <<: *figure, description: "With -x: completed writes" }
          discards_per_second: { <<: *figure, description: "With -x: completed discards" }
          flushes_per_second: { <<: *figure, description: "With -x: completed flushes" }
          merged_reads_percent: { <<: *figure, description: "With -x: the reads that were merged with others" }
          merged_writes_percent: { <<: *figure, description: "With -x: the writes that were merged" }
          merged_discards_percent: { <<: *figure, description: "With -x: the discards that were merged" }
          read_wait_ms: { <<: *figure, description: "With -x: the average time of a read" }
          write_wait_ms: { <<: *figure, description: "With -x: that of a write" }
          discard_wait_ms: { <<: *figure, description: "With -x: that of a discard" }
          flush_wait_ms: { <<: *figure, description: "With -x: that of a flush" }
          queue_length: { <<: *figure, description: "With -x: the average number of waiting requests" }
          busy_percent: { <<: *figure, description: "With -x: the time in which it had requests" }
  brief:
    - hide: [time]
    - { when: { flag: -t }, add: [time] }

commands:
  iostat:
    description: Show the average activity since boot
    cardinality: single
    args:
      devices...: { model_values: '^\D', description: "Only these devices, such as sda" }
    variants:
      - { when: { operand: '^\d+$' }, unparsed: it reports on named devices again and again }
    examples:
      - { args: [] }
      - { args: [-dx] }

  <interval>:
    id: watch
    description: Report again and again. The first report has the averages since boot, and each comes when the next begins
    output_kind: stream
    when: { operand: '^\d+$' }
    args:
      interval: { type: integer, required: true, description: The seconds between reports }
      count: { type: integer, description: Stop after this many reports }
      -y: Leave out that first report
    examples:
      - { args: [-c, "1", "2"] }
