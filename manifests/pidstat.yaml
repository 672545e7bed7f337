manifest: 1
name: pidstat
description: Report on the activity of each process
grammar: { double_dash: false }
locale: neutral
stdin: ignored
can_prompt: false
schema_word: free

x-figure: &figure { type: number, nullable: true, usual: 0 }
x-kib: &kib { type: size, unit: 1024, nullable: true }
# pidstat writes -1 for a process whose counters the caller may not read.
x-io: &io { type: number, null_if: ["-1.00"], usual: 0 }

defaults:
  effects: read_only
  args:
    -p PIDS: "Only these processes, with commas between them, or ALL. The default is those that were active"
    -C PATTERN: Only the processes whose name matches this regular expression
    -u: Report CPU time, which is the default
    -r: Report memory and page faults
    -d: Report reads and writes
    -w: Report context switches
    -l: Give command lines in place of names
  other_args:
    -I: Divide the CPU time by the number of CPUs
  presentation: [-H, --human]
  native: [-h, -t, -s, -v, -R, -V]
  add: [-H]
  env: { S_COLORS: never }
  errors:
    - { stderr: "^Usage: ", kind: usage, message: the arguments are not valid }
  parser:
    type: lines
    ignore:
      - "^Linux "
      - '^\S+ +UID +PID +(?:%usr +%system +%guest +%wait +%CPU +CPU|minflt/s +majflt/s +VSZ +RSS +%MEM|kB_rd/s +kB_wr/s +kB_ccwr/s +iodelay|cswch/s +nvcswch/s)  Command$'
    match:
      - set: { report: cpu }
        match: '(?<time>\S+) +(?<uid>\d+) +(?<pid>\d+) +(?<user_percent>\d+\.\d\d) +(?<system_percent>\d+\.\d\d) +(?<guest_percent>\d+\.\d\d) +(?<wait_percent>\d+\.\d\d) +(?<cpu_percent>\d+\.\d\d) +(?<cpu>\d+|-)  (?<command>.*)'
      - set: { report: memory }
        match: '(?<time>\S+) +(?<uid>\d+) +(?<pid>\d+) +(?<minor_faults_per_second>\d+\.\d\d) +(?<major_faults_per_second>\d+\.\d\d) +(?<virtual_bytes>\d+) +(?<resident_bytes>\d+) +(?<memory_percent>\d+\.\d\d)  (?<command>.*)'
      - set: { report: io }
        match: '(?<time>\S+) +(?<uid>\d+) +(?<pid>\d+) +(?<read_kib_per_second>-?\d+\.\d\d) +(?<written_kib_per_second>-?\d+\.\d\d) +(?<cancelled_kib_per_second>-?\d+\.\d\d) +(?<io_delay_ticks>\d+)  (?<command>.*)'
      - set: { report: switches }
        match: '(?<time>\S+) +(?<uid>\d+) +(?<pid>\d+) +(?<voluntary_switches_per_second>\d+\.\d\d) +(?<forced_switches_per_second>\d+\.\d\d)  (?<command>.*)'
  fields:
    report: { type: string, enum: [cpu, memory, io, switches], usual: cpu, description: Which report the record belongs to. The fields of the others are null }
    time: { type: time, format: unix, null_if: ["Average:"], description: When the sample was taken }
    average: { type: boolean, from: time, extract: (Average), map: { Average: true }, default: false, description: Whether this is the closing average of all samples }
    pid: { type: integer, description: The process }
    uid: { type: integer, description: Its user }
    command: { type: string, description: "Its name, or with -l its command line, which pidstat may cut" }
    cpu_percent: { type: number, nullable: true, description: Its share of one CPU }
    user_percent: { <<: *figure, description: The part in the program }
    system_percent: { <<: *figure, description: The part in the kernel }
    guest_percent: { <<: *figure, description: The part in a guest }
    wait_percent: { <<: *figure, description: The time that it waited for a CPU }
    cpu: { type: integer, null_if: ["-"], description: The CPU that it last ran on }
    minor_faults_per_second: { <<: *figure, description: Page faults that read nothing from disk }
    major_faults_per_second: { <<: *figure, description: Page faults that read from disk }
    virtual_bytes: { <<: *kib, description: Its address space }
    resident_bytes: { <<: *kib, description: Its memory in RAM }
    memory_percent: { <<: *figure, description: Its share of the RAM }
    read_kib_per_second: { <<: *io, description: What it read from disk }
    written_kib_per_second: { <<: *io, description: What it wrote to disk }
    cancelled_kib_per_second: { <<: *io, description: "What it wrote that never had to reach the disk" }
    io_delay_ticks: { type: integer, nullable: true, usual: 0, description: The clock ticks that it waited for a disk }
    voluntary_switches_per_second: { <<: *figure, description: How often it gave up the CPU }
    forced_switches_per_second: { <<: *figure, description: How often the CPU was taken from it }

commands:
  pidstat:
    description: Show each process's average activity since boot
    cardinality: unbounded
    brief:
      - hide: [time]
    examples:
      - { args: [-urdw, -p, "1"] }

  <interval>:
    id: watch
    description: Sample the processes again and again
    output_kind: stream
    args:
      interval: { type: integer, required: true, description: The seconds between samples }
      count: { type: integer, description: "Stop after this many samples, and give their average" }
    examples:
      - { args: [-p, "1", "1", "1"] }
