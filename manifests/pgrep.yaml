manifest: 1
name: pgrep
description: Find processes by name and other attributes
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false
session: caller
schema_word: taken
outcomes: { no_match: No process matches }
errors:
  - { stderr: "^pgrep: invalid (?:user|group) name", kind: not_found }
  - { stderr: "^pgrep: pidfile not valid", kind: not_found }
  - { exit: 2, stderr: "^pgrep: ", kind: usage }
  - { exit: 1, outcome: no_match }

defaults:
  effects: read_only
  args:
    pattern: An extended regular expression, found in the name's first 15 bytes
    -f, --full: Match the whole command line
    -x, --exact: The pattern must cover the name
    -i, --ignore-case: Ignore case
    -v, --inverse: The processes that do not match
    -n, --newest: Only the newest match
    -o, --oldest: Only the oldest match
    -O, --older SECONDS: { type: integer, description: Only processes older than this }
    -P, --parent PIDS: Only children of these processes
    -u, --euid USERS: Only processes that run as these users
    -F, --pidfile FILE: { type: path, description: Only the process named in this file }
  other_args:
    -U, --uid USERS: Only processes that these users started
    -G, --group GROUPS: Only processes with these real groups
    -g, --pgroup PGIDS: Only these process groups
    -s, --session SIDS: Only these sessions
    -t, --terminal TTYS: Only processes on these terminals
    -r, --runstates STATES: Only processes in these states, such as D,Z
    -L, --logpidfile: Fail unless that file is locked
    -w, --lightweight: Threads instead of processes
    -A, --ignore-ancestors: Leave out the processes that started this one
    --cgroup NAMES: Only these control groups
    --ns PID: Only processes in the namespaces of this one
    --nslist KINDS: The kinds of namespace that --ns compares
  presentation: ["-l, --list-name"]
  native: ["-d, --delimiter TEXT", "-h, --help", "-V, --version"]
  reserved: [--signal]
  add: [--list-name]
  parser: { type: module, module: ps/pgrep }

commands:
  pgrep:
    description: List the processes that match
    cardinality: unbounded
    args:
      -a, --list-full: Show each process's arguments
    reserved: [--count]
    fields:
      pid: { type: integer, description: The process ID }
      name: { type: string, null_if: [""], description: "Its name, of which the kernel keeps 15 bytes" }
      command: { type: string, nullable: true, description: "With --list-full: its command line" }
      arguments: { type: array, nullable: true, description: "With --list-full: the words of that command line" }
    brief:
      - show: [pid, name]
      - { when: { flag: --list-full }, show: [pid, command] }
      # Bare IDs are there to be handed to kill.
      - { when: { no_flag: [--list-name, --list-full] }, text: true }
    examples:
      - { args: [-P, "0"], publish: true }
      - { args: [-a, -x, sleep] }
      - { args: [no-such-name] }

  --count:
    description: Count the processes that match
    cardinality: single
    args:
      -c, --count: { replace_with: [], description: Count them }
    presentation: ["-l, --list-name", "-a, --list-full"]
    fields:
      count: { type: integer, description: How many match }
    brief:
      - text: true
    examples:
      - { args: [-c, no-such-name] }
