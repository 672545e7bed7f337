manifest: 1
name: ps
description: Report on running processes
grammar: { dashless: any, double_dash: false }
locale: neutral
stdin: ignored
can_prompt: false
session: caller
schema_word: free
outcomes: { no_match: No process fits the selection }

x-bsd: &bsd { bare: true, model: false }

commands:
  ps:
    description: List processes. With no selection, only the caller's own on this terminal
    effects: read_only
    cardinality: unbounded
    args:
      pids...: { type: integer, description: "These processes, with their arguments" }
      -e, -A: Every process
      -f: Show each process's arguments
      -p, --pid PIDS: { repeat: true, description: "These process IDs, separated by commas" }
      --ppid PIDS: The children of these processes
      -C NAMES: The processes with these names
      -u, --user USERS: The processes that run as these users
      --sort KEYS: "Order by these columns, such as -%cpu or -rss,pid"
      -L: One record for each thread
      -j: &format { model: false, description: A choice of columns that every record has }
      -P: *format
      -c: *format
      -y: *format
      -w: &wide { model: false, description: "Do not cut lines, which a record never is" }
      a: { <<: *bsd, description: Other users' processes too }
      x: { <<: *bsd, description: Processes without a terminal too }
      r: { <<: *bsd, description: Only running processes }
      T: { <<: *bsd, description: The processes on this terminal }
      p PIDS: { <<: *bsd, description: These process IDs }
      q PIDS: { <<: *bsd, description: "These process IDs, in this order" }
      t TTYS: { <<: *bsd, description: The processes on these terminals }
      U USERS: { <<: *bsd, description: The processes that run as these users }
      k KEYS: { <<: *bsd, description: Order by these columns }
      f: { <<: *bsd, description: Put children after their parents }
      H: { <<: *bsd, description: One record for each thread }
      S: { <<: *bsd, description: Count the time of ended children too }
      o COLUMNS: { <<: *bsd, description: As -o }
      c: { <<: *bsd, description: Do not show arguments }
      e: { <<: *bsd, description: Show each process's environment }
      l: { <<: *bsd, description: Fill wait_channel }
      v: { <<: *bsd, description: Fill major_faults }
      Z: { <<: *bsd, description: Fill security_label }
      u: { <<: [*bsd, *format] }
      j: { <<: [*bsd, *format] }
      n: { <<: [*bsd, *format] }
      h: { <<: *bsd, description: Leave out the heading }
      w: { <<: [*bsd, *wide] }
    other_args:
      -U, --User USERS: The processes that these users started
      --group GROUPS: The processes that run as these groups
      -G, --Group GROUPS: The processes with these real groups
      -g LIST: These sessions or groups
      -s, --sid SIDS: These sessions
      -t, --tty TTYS: The processes on these terminals
      -q, --quick-pid PIDS: These process IDs, in this order
      -a: Every process on a terminal, except session leaders
      -d: Every process except session leaders
      -N, --deselect: Invert the selection
      --forest: Put children after their parents
      -H: Put children after their parents
      -T: One record for each thread
      --cumulative: Count the time of ended children too
      -o, --format COLUMNS:
        repeat: true
        description: Fill the fields for these columns too. A column that no field holds makes the call unparsed
      -O COLUMNS: As -o, and show arguments
      -F: Show each process's arguments
      -l: Fill wait_channel
      -M, --context: Fill security_label
      -x:
        matches: "^-([aefjluvw]*x[aefjluvw]*)$"
        description: Read dashed letters as BSD options, as in -aux
    presentation:
      - --no-headers, --no-header, --no-heading, --no-headings, --noheaders, --noheader, --noheading, --noheadings
      - --headers
      - --cols, --columns, --width N
      - --rows, --lines N
    native: [--help, "-V, --version"]
    env:
      { TZ: UTC, LC_CTYPE: C.UTF-8, COLUMNS: null, PS_FORMAT: null, PS_PERSONALITY: null, CMD_ENV: null, PS_COLORS: null }
    # The brief view has the columns that the flags choose, so the rewrite works it out.
    rewrite: ps/ps
    parser: { type: module, module: ps/ps }
    fields:
      pid: { type: integer, description: The process ID }
      ppid: { type: integer, description: Its parent's ID }
      user: { type: string, description: "The user it runs as, or the number if there is no name of up to 32 bytes" }
      name: { type: string, description: "Its name, of which the kernel keeps 15 bytes" }
      command:
        type: string
        nullable: true
        description: Its command line. Null unless the flags show arguments, as -f and aux do
      arguments: { type: array, nullable: true, description: "The words of that command line, if it still has them" }
      state:
        type: string
        from: stat
        extract: ^(.)
        map:
          { R: running, S: sleeping, D: uninterruptible, I: idle, T: stopped, t: traced, Z: zombie, X: dead, P: parked }
        description: What it is doing
      stat: { type: string, description: "The state and its modifiers as ps writes them, such as Ss+" }
      cpu_percent: { type: number, from: pcpu, description: Its CPU time as a share of its lifetime }
      memory_percent: { type: number, from: pmem, description: Its resident memory as a share of the machine's }
      rss_bytes: { type: size, from: rss, unit: 1024, description: Its resident memory }
      virtual_bytes: { type: size, from: vsz, unit: 1024, description: Its address space }
      start_time: { type: time, from: lstart, format: utc, description: When it started }
      elapsed_seconds: { type: integer, from: etimes, description: How long ago it started }
      cpu_seconds: { type: integer, from: times, description: The CPU time that it has used }
      tty: { type: string, null_if: ["?"], description: Its controlling terminal }
      uid: { type: integer, description: Its effective user ID }
      gid: { type: integer, description: Its effective group ID }
      pgid: { type: integer, description: Its process group }
      sid: { type: integer, description: Its session }
      tpgid: { type: integer, null_if: ["-1"], description: The foreground process group of its terminal }
      tid: { type: integer, description: "The thread's ID, which is the pid unless threads are listed" }
      threads: { type: integer, from: nlwp, description: How many threads it has }
      nice: { type: integer, from: ni, null_if: ["-"], description: Its nice value }
      priority: { type: integer, description: "The kernel's priority: 20 is normal, and lower runs sooner" }
      realtime_priority: { type: integer, from: rtprio, null_if: ["-"], description: Its real-time priority }
      scheduling_class: { type: string, from: cls, null_if: ["-"], description: "Its policy, such as TS or FF" }
      processor: { type: integer, from: psr, description: The CPU that it last ran on }
      group: { type: string, nullable: true, description: "With -o group: the group it runs as" }
      real_user: { type: string, from: ruser, nullable: true, description: "With -o ruser: who started it" }
      wait_channel: { type: string, from: wchan, null_if: ["-", "?"], description: "With -l: where the kernel holds it" }
      security_label: { type: string, from: label, null_if: ["-"], description: "With -M: its security context" }
      flags: { type: integer, from: f, base: 8, nullable: true, description: "With -l: 1 if it only forked, plus 4 if it used root's rights" }
      executable: { type: path, from: exe, nullable: true, description: "With -o exe: its program" }
      cgroups: { type: array, from: cgroup, split: "\n", nullable: true, description: "With -o cgroup: its control groups" }
      data_bytes: { type: size, from: size, unit: 1024, nullable: true, description: "With -o size: its data and stack" }
      major_faults: { type: integer, from: maj_flt, nullable: true, description: "With -o maj_flt: faults that read a disk" }
      minor_faults: { type: integer, from: min_flt, nullable: true, description: "With -o min_flt: its other page faults" }
      environment: { type: array, nullable: true, description: "With e: its variables, as NAME=VALUE" }
    errors:
      # When ps cannot read its dashed options, it tries them all as BSD ones, as in `ps -u -p 1`. Ours would spoil that.
      - { stderr: "^error: ", result: unparsed }
      - { stderr: "^error: (?:(?:user|group) name does not exist|TTY could not be found)", kind: not_found }
      - { stderr: "^error: ", kind: usage }
      - { exit: 1, stderr: "(?<![^])(?![^])", outcome: no_match }
    examples:
      - { args: [-f, -p, "1"], description: One process with its arguments }
      - { args: [-C, sleep, -o, "pid,group,comm"], description: Processes by name }
      - { args: [-C, no-such-name] }
      - { args: [-u, no-such-user] }
