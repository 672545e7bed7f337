manifest: 1
name: top
description: Show the busiest processes, and the load on the system
locale: neutral
stdin: ignored
schema_word: free
errors:
  - { stderr: "^top: (?:Invalid user|bad |unrecognized field name|inappropriate |unknown option|pid limit|conflicting process)", kind: usage }

x-count: &count { type: integer }
x-percent: &percent { type: number, usual: 0 }
x-mib: &mib { type: number, nullable: true }
x-kib: &kib { type: size, unit: 1024, nullable: true, usual: 0 }
x-rounded: &rounded { type: string, nullable: true }

commands:
  top:
    description: Take one sample of the processes, the busiest first. It needs batch mode and one iteration
    effects: read_only
    cardinality: unbounded
    args:
      -b, --batch-mode: { required: true, description: Print the sample in place of drawing a screen }
      -n, --iterations COUNT: { type: integer, required: true, model_values: ^1$, description: "How many samples to take, which must be 1" }
      -o, --sort-override FIELD: { description: "Sort by this column, such as %MEM or TIME+" }
      -p, --pid PIDS: { repeat: true, description: "Only these processes, with commas between them" }
      -u, --filter-only-euser USER: Only this user's processes
      -c, --cmdline-toggle: Give command lines in place of names
      -H, --threads-show: Give each thread its own record
    other_args:
      -U, --filter-any-user USER: Only the processes that have this user in any of their IDs
      -i, --idle-toggle: Leave out idle processes
      -S, --accum-time-toggle: Count the CPU time of dead children too
      -d, --delay SECONDS: The time between samples
    presentation: ["-e, --scale-task-mem SCALE", "-E, --scale-summary-mem SCALE"]
    native: ["-h, --help", "-V, --version", "-O, --list-fields", "-1, --single-cpu-toggle"]
    add: [-w512, -ek, -Em]
    variants:
      - { when: { no_flag: [-b, -h, -V, -O] }, requires_tty: Run top -b -n 1 for one sample }
      - { when: { flag: -b }, can_prompt: false }
      - { when: { no_flag: -n }, unparsed: it takes samples without end }
      - { when: { value: { -n: ^(?!1$) } }, unparsed: it takes several samples }
    errors:
      # A user's saved settings, and the defaults of some builds, can choose other columns and another summary.
      - exit: 0
        stdout: '(?<![^])(?!top - .*\n(?:Tasks|Threads): .*\n%Cpu\(s\):.* st *\nMiB Mem :.*cache *\nMiB Swap:.*\n\n +PID USER +PR +NI +VIRT +RES +SHR S +%CPU +%MEM +TIME\+ COMMAND *$)top - '
        result: unparsed
      # Of a long listing, a rule sees only the last rows.
      - { exit: 0, stdout: '\n *\d+ (?!.{8}(?: +\S+){5} \S +[\d.]+ +[\d.]+ +\S+ )', result: unparsed }
    parser:
      type: lines
      ignore: "^ +PID USER "
      match:
        - as: envelope
          match: 'top - \S+ up +(?<uptime>.*?), +(?<users>\d+) users?, +load average: (?<load_1m>[\d.]+), (?<load_5m>[\d.]+), (?<load_15m>[\d.]+) *'
        - as: envelope
          match: '(?:Tasks|Threads): *(?<tasks>\d+) total, *(?<running>\d+) running, *(?<sleeping>\d+) sleep(?:ing)?,(?: *(?<waiting>\d+) d-sleep,)? *(?<stopped>\d+) stopped, *(?<zombie>\d+) zombie *'
        - as: envelope
          match: '%Cpu\(s\): *(?<us>[\d.]+) us, *(?<sy>[\d.]+) sy, *(?<ni>[\d.]+) ni, *(?<id>[\d.]+) id, *(?<wa>[\d.]+) wa, *(?<hi>[\d.]+) hi, *(?<si>[\d.]+) si, *(?<st>[\d.]+) st *'
        # A figure that does not fit is cut, and ends in +.
        - as: envelope
          match: 'MiB Mem : *(?:(?<memory_total_mib>[\d.]+) |\S+\+)total, *(?:(?<memory_free_mib>[\d.]+) |\S+\+)free, *(?:(?<memory_used_mib>[\d.]+) |\S+\+)used, *(?:(?<cache_mib>[\d.]+) |\S+\+)buff/cache *'
        - as: envelope
          match: 'MiB Swap: *(?:(?<swap_total_mib>[\d.]+) |\S+\+)total, *\S+[ +]free, *(?:(?<swap_used_mib>[\d.]+) |\S+\+)used\. *(?:(?<memory_available_mib>[\d.]+) |\S+\+)avail Mem *'
        - ' *(?<pid>\d+) (?<user>.{8}) +(?<priority>-?\d+|rt) +(?<nice>-?\d+) +(?:(?<virtual_bytes>\d+)|(?<virtual_rounded>\S+)) +(?:(?<resident_bytes>\d+)|(?<resident_rounded>\S+)) +(?:(?<shared_bytes>\d+)|(?<shared_rounded>\S+)) (?<state>\S) +(?<cpu_percent>[\d.]+) +(?<memory_percent>[\d.]+) +(?<cpu_time>\S+) (?<command>.*?) *'
    fields:
      pid: { type: integer, description: The process or thread }
      user: { type: string, decode: trim, description: "Its user. top cuts a long name, which then ends in +" }
      priority: { type: integer, map: { rt: -100 }, usual: 20, description: "The kernel's priority; the lowest runs first" }
      nice: { type: integer, usual: 0, description: Its nice value }
      virtual_bytes: { <<: *kib, description: "Its address space, unless top rounds that" }
      virtual_rounded: { <<: *rounded, description: "The rounded figure, such as 10.5g" }
      resident_bytes: { <<: *kib, description: "Its memory in RAM, unless top rounds that" }
      resident_rounded: { <<: *rounded, description: The rounded figure }
      shared_bytes: { <<: *kib, description: "The part that may be shared, unless top rounds that" }
      shared_rounded: { <<: *rounded, description: The rounded figure }
      state: { type: string, description: "R running, S sleeping, D waiting for a device, I idle, T or t stopped, Z zombie" }
      cpu_percent: { <<: *percent, description: Its share of one CPU during the sample }
      memory_percent: { <<: *percent, description: Its share of the RAM }
      cpu_time: { type: string, usual: "0:00.00", description: "Its CPU time as top writes it: minutes and seconds, and larger units for a long time" }
      command: { type: string, description: "Its name, or with -c its command line, which is cut after about 440 characters" }
    envelope:
      uptime: { type: string, description: "The time since boot, such as `3 days, 1:16`" }
      users: { <<: *count, description: How many login sessions there are }
      load_1m: { type: number, description: The load average over a minute }
      load_5m: { type: number, description: The load average over 5 minutes }
      load_15m: { type: number, description: The load average over 15 minutes }
      tasks: { <<: *count, description: How many processes or threads were looked at }
      running: { <<: *count, description: Those that run or wait for a CPU }
      sleeping: { <<: *count, description: Those that sleep }
      waiting: { <<: *count, nullable: true, usual: 0, description: "Those that wait for a device, if top counts them apart" }
      stopped: { <<: *count, usual: 0, description: Those that are stopped }
      zombie: { <<: *count, usual: 0, description: Those that have ended and were not waited for }
      user_percent: { <<: *percent, from: us, description: CPU time in programs }
      system_percent: { <<: *percent, from: sy, description: CPU time in the kernel }
      nice_percent: { <<: *percent, from: ni, description: CPU time in programs of low priority }
      idle_percent: { type: number, from: id, description: Idle CPU time }
      wait_percent: { <<: *percent, from: wa, description: CPU time waiting for input or output }
      irq_percent: { <<: *percent, from: hi, description: CPU time in interrupts }
      softirq_percent: { <<: *percent, from: si, description: CPU time in soft interrupts }
      stolen_percent: { <<: *percent, from: st, description: CPU time taken by the hypervisor }
      memory_total_mib: { <<: *mib, description: "All usable memory, to a tenth of a MiB" }
      memory_free_mib: { <<: *mib, description: The memory that holds nothing }
      memory_used_mib: { <<: *mib, description: The memory in use }
      memory_available_mib: { <<: *mib, description: What new programs could have without swapping }
      cache_mib: { <<: *mib, description: The kernel's buffers and cache }
      swap_total_mib: { <<: *mib, description: All swap space }
      swap_used_mib: { <<: *mib, usual: 0, description: The swap in use }
    examples:
      - { args: [-b, -n, "1", -p, "1"], publish: true }
