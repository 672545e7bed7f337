manifest: 1
name: vmstat
description: Report on memory, paging, disks and CPU activity
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false
schema_word: free
errors:
  - { stderr: "^vmstat: Disk/Partition .* not found", kind: not_found }
  - { stderr: "^vmstat: (?:failed to parse|delay must|too large)", kind: usage }

defaults:
  effects: read_only
  presentation: ["-w, --wide", "-n, --one-header", "-t, --timestamp", "-S, --unit UNIT"]
  native: ["-h, --help", "-V, --version"]
  reserved: [--active, --forks, --slabs, --stats, --disk, --disk-sum, --partition, --no-first]
  env: { TZ: UTC }

x-kib: &kib { type: size, unit: 1024 }
x-count: &count { type: integer }

groups:
  sample:
    args:
      -a, --active: Report active and inactive memory in place of buffers and cache
    add: [--wide, --one-header, --timestamp, --unit, K]
    parser: { type: table, skip: 1, delimiter: whitespace }
    fields:
      time: { type: time, from: UTC, format: utc, description: When the sample was taken }
      runnable: { type: integer, from: r, description: The processes that run or wait for a CPU }
      blocked: { type: integer, from: b, usual: 0, description: The processes that wait for input or output }
      swap_used_bytes: { <<: *kib, from: swpd, description: The swap in use }
      free_bytes: { <<: *kib, from: free, description: The memory that holds nothing }
      buffers_bytes: { <<: *kib, from: buff, nullable: true, description: The kernel's buffers }
      cache_bytes: { <<: *kib, from: cache, nullable: true, description: The page cache }
      inactive_bytes: { <<: *kib, from: inact, nullable: true, description: "With --active: memory not used lately" }
      active_bytes: { <<: *kib, from: active, nullable: true, description: "With --active: memory used lately" }
      swap_in_bytes_per_second: { <<: *kib, from: si, usual: 0, description: Read from swap }
      swap_out_bytes_per_second: { <<: *kib, from: so, usual: 0, description: Written to swap }
      read_bytes_per_second: { <<: *kib, from: bi, usual: 0, description: Read from block devices }
      written_bytes_per_second: { <<: *kib, from: bo, usual: 0, description: Written to block devices }
      interrupts_per_second: { type: integer, from: in, description: Interrupts }
      context_switches_per_second: { type: integer, from: cs, description: Context switches }
      user_percent: { type: integer, from: us, description: CPU time in programs }
      system_percent: { type: integer, from: sy, description: CPU time in the kernel }
      idle_percent: { type: integer, from: id, description: Idle CPU time }
      wait_percent: { type: integer, from: wa, usual: 0, description: CPU time waiting for input or output }
      stolen_percent: { type: integer, from: st, usual: 0, description: CPU time taken by the hypervisor }
      guest_percent: { type: integer, from: gu, nullable: true, usual: 0, description: CPU time in guests }
    brief:
      - hide: [time]
      - { when: { flag: --timestamp }, add: [time] }
  repeating:
    output_kind: stream
    args:
      delay: { type: integer, required: true, description: The seconds between samples }
      count: { type: integer, description: Stop after this many samples }
    brief:
      - { when: { max_operands: 1 }, text: true }
  disks:
    args:
      -d, --disk: Report on disks
    add: [--wide, --one-header, --timestamp]
    parser:
      type: table
      skip: 2
      columns: [name, reads, merged_reads, read, read_ms, writes, merged_writes, written, write_ms, current, busy, time]
    fields:
      name: { type: string, description: The disk }
      time: { type: time, format: utc, description: When the sample was taken }
      reads: { <<: *count, usual: 0, description: Completed reads }
      merged_reads: { <<: *count, usual: 0, description: Reads merged with others }
      read_bytes: { type: size, from: read, unit: 512, usual: 0, description: What was read }
      read_ms: { <<: *count, usual: 0, description: Milliseconds spent reading }
      writes: { <<: *count, usual: 0, description: Completed writes }
      merged_writes: { <<: *count, usual: 0, description: Writes merged with others }
      written_bytes: { type: size, from: written, unit: 512, usual: 0, description: What was written }
      write_ms: { <<: *count, usual: 0, description: Milliseconds spent writing }
      busy_seconds: { <<: *count, from: busy, usual: 0, description: Seconds spent on input and output }
    brief:
      - hide: [time]
      - { when: { flag: --timestamp }, add: [time] }
  counters:
    cardinality: single
    # Only some versions write the unit before `paged in` and `paged out`.
    parser: { type: key-value, match: ' *(?<value>\d+) (?:(?:K|pages) (?=paged))?(?<key>.+)' }

commands:
  vmstat:
    description: Show the memory now, and the average activity since boot
    everyday: true
    use: [sample]
    cardinality: single
    examples:
      - { args: [] }

  <delay>:
    id: watch
    description: Sample memory and activity again and again. The first record has the averages since boot
    everyday: true
    use: [sample, repeating]
    when: { no_flag: [--disk] }
    args:
      -y, --no-first: Leave out that first record
    other_args:
      -d, --disk: Report on disks
    examples:
      - { args: [-a, "1", "2"] }

  --disk:
    description: Show each disk's reads and writes since boot
    everyday: true
    use: [disks]
    cardinality: unbounded
    examples:
      - { args: [-d] }

  --disk <delay>:
    id: disk_watch
    description: Sample each disk's reads and writes again and again
    use: [disks, repeating]
    examples:
      - { args: [-d, "1", "1"] }

  --partition:
    description: Show one partition's reads and writes since boot
    cardinality: single
    args:
      -p, --partition DEVICE: The partition
    parser: { type: table, skip: 1, columns: [reads, read, writes, written] }
    fields:
      reads: { <<: *count, description: Completed reads }
      read_bytes: { type: size, from: read, unit: 512, description: What was read }
      writes: { <<: *count, description: Completed writes }
      written_bytes: { type: size, from: written, unit: 512, description: What was written }
    examples:
      - { args: [-p, loop0] }
      - { args: [-p, no-such-disk] }

  --stats:
    description: Show the memory now, and the counts of events since boot
    everyday: true
    use: [counters]
    args:
      -s, --stats: Report the counters
    add: [--unit, K]
    fields:
      total_bytes: { <<: *kib, from: K total memory, description: All usable memory }
      used_bytes: { <<: *kib, from: K used memory, description: The memory in use }
      active_bytes: { <<: *kib, from: K active memory, description: Memory used lately }
      inactive_bytes: { <<: *kib, from: K inactive memory, description: Memory not used lately }
      free_bytes: { <<: *kib, from: K free memory, description: The memory that holds nothing }
      buffers_bytes: { <<: *kib, from: K buffer memory, description: The kernel's buffers }
      cache_bytes: { <<: *kib, from: K swap cache, description: "The page cache, which vmstat calls swap cache" }
      swap_total_bytes: { <<: *kib, from: K total swap, description: All swap space }
      swap_used_bytes: { <<: *kib, from: K used swap, description: The swap in use }
      swap_free_bytes: { <<: *kib, from: K free swap, description: The free swap }
      user_ticks: { <<: *count, from: non-nice user cpu ticks, description: CPU time in programs }
      nice_ticks: { <<: *count, from: nice user cpu ticks, description: CPU time in programs of low priority }
      system_ticks: { <<: *count, from: system cpu ticks, description: CPU time in the kernel }
      idle_ticks: { <<: *count, from: idle cpu ticks, description: Idle CPU time }
      wait_ticks: { <<: *count, from: IO-wait cpu ticks, description: CPU time waiting for input or output }
      irq_ticks: { <<: *count, from: IRQ cpu ticks, description: CPU time in interrupts }
      softirq_ticks: { <<: *count, from: softirq cpu ticks, description: CPU time in soft interrupts }
      stolen_ticks: { <<: *count, from: stolen cpu ticks, description: CPU time taken by the hypervisor }
      guest_ticks: { <<: *count, from: non-nice guest cpu ticks, nullable: true, description: CPU time in guests }
      nice_guest_ticks: { <<: *count, from: nice guest cpu ticks, nullable: true, description: The same at low priority }
      paged_in_bytes: { <<: *kib, from: paged in, description: Read from block devices }
      paged_out_bytes: { <<: *kib, from: paged out, description: Written to block devices }
      pages_swapped_in: { <<: *count, from: pages swapped in, description: Pages read from swap }
      pages_swapped_out: { <<: *count, from: pages swapped out, description: Pages written to swap }
      interrupts: { <<: *count, description: Interrupts }
      context_switches: { <<: *count, from: CPU context switches, description: Context switches }
      boot_time: { type: time, from: boot time, format: unix, description: When the system started }
      forks: &forks { <<: *count, description: The processes and threads started since boot }
    examples:
      - { args: [-s] }

  --forks:
    description: Count the processes and threads started since boot
    use: [counters]
    args:
      -f, --forks: Report the count
    fields:
      forks: *forks
    examples:
      - { args: [-f] }

  --disk-sum:
    description: Sum the reads and writes of all disks since boot
    use: [counters]
    args:
      -D, --disk-sum: Report the sums
    fields:
      disks: { <<: *count, description: How many disks there are }
      partitions: { <<: *count, description: How many partitions there are }
      reads: { <<: *count, from: total reads, description: Completed reads }
      merged_reads: { <<: *count, from: merged reads, description: Reads merged with others }
      read_bytes: { type: size, from: read sectors, unit: 512, description: What was read }
      read_ms: { <<: *count, from: milli reading, description: Milliseconds spent reading }
      writes: { <<: *count, description: Completed writes }
      merged_writes: { <<: *count, from: merged writes, description: Writes merged with others }
      written_bytes: { type: size, from: written sectors, unit: 512, description: What was written }
      write_ms: { <<: *count, from: milli writing, description: Milliseconds spent writing }
      busy_seconds: { <<: *count, from: milli spent IO, description: Seconds spent on input and output }
      weighted_busy_seconds: { <<: *count, from: milli weighted IO, description: The same times the requests waiting }
    examples:
      - { args: [-D] }
