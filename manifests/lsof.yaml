manifest: 1
name: lsof
description: List open files and sockets, and the processes that hold them
grammar: { prefixes: ["-", "+"] }
locale: neutral
stdin: ignored
can_prompt: false
outcomes: { not_open: "Something that was asked for is not open. What is open is still listed" }
errors:
  - { stderr: "^lsof: (?:status error on |WARNING: can't stat\\([^)]).*No such file or directory$", kind: not_found }
  - { stderr: "^lsof: status error on .*Permission denied$", kind: permission_denied }
  - { stderr: "^lsof: (?:can't get UID for|unknown service|unknown host name)", kind: not_found }
  - { stderr: "^lsof: (?!WARNING|no pwd entry).*$(?=[^]{0,4000}^ usage: )", kind: usage }
  - { stderr: "^lsof: (?!WARNING|no pwd entry|no Internet files|no NFS files)", kind: tool_failed }
  - { exit: 1, outcome: not_open }

defaults:
  effects: read_only
  cardinality: unbounded
  args:
    paths...: { type: path, description: "These files, or all files on a file system that is mounted here" }
    -i[ADDRESS]: { repeat: true, description: "Network sockets: all, or those such as :8080, TCP or UDP@127.0.0.1:53" }
    -s STATES: "Only sockets in these states, such as TCP:LISTEN"
    -p PIDS: "The files of these processes, separated by commas"
    -c NAME: { repeat: true, description: The files of processes whose name begins so }
    -u USERS: The files of these users' processes
    -d DESCRIPTORS: "These descriptors, such as cwd or 0-2"
    -U: Unix sockets
    -a: Only what fits every selection, and not any one
    +D FOLDER: { type: path, description: The files anywhere under this folder }
    # A flag that is dropped could hand the next word to -i, so these are passed on.
    -n: &always { model: false, description: Records have this already }
    -P: *always
    -R: *always
  other_args:
    +d FOLDER: { type: path, description: The files directly in this folder }
    +L: { matches: '^\+L(\d+)$', description: "With a number, files with fewer links: +L1 is deleted files" }
    -g[PGIDS]: The files of these process groups
    -K[i]: List threads too or, with i, leave them out
    -N: NFS files
    -X: Leave out network sockets
    -x[KINDS]: Follow links and mounts under a folder
    -f: Take each path as a file
    +f: Take each path as a file system
    -e PATH: Do not examine this file system
    -b: Avoid calls that can block
    -Q: Exit 0 even if something is not open
    -w: Do not warn
    +w: Warn
    +c WIDTH: { replace_with: [+c, "0"], description: Names are never cut }
    -l: { replace_with: [-P], description: Records have the user ID already }
  native: ["-F[FIELDS]", "-h, -?", -v, -V]
  reserved: [-o]

commands:
  lsof:
    description: List open files. Selections add up, unless -a is given
    add: [-F0pRKcuLfaltDsiknPT, +c, "0", -n, -P]
    parser: { type: module, module: lsof }
    fields:
      pid: { type: integer, from: p, description: The process that holds the file }
      ppid: { type: integer, from: R, nullable: true, description: Its parent }
      tid: { type: integer, from: K, nullable: true, description: "The thread, where threads are listed" }
      process: { type: string, from: c, description: "The process's name, of which the kernel keeps 15 bytes" }
      uid: { type: integer, from: u, nullable: true, description: Its user's ID }
      user: { type: string, from: L, nullable: true, description: Its user }
      descriptor: { type: string, from: f, description: "A number, or a use such as cwd, txt or mem" }
      access:
        type: string
        from: a
        map: { r: read, w: write, u: read_write, " ": null, "-": null }
        description: What it is open for
      lock: { type: string, from: l, null_if: [" "], description: "Its lock: R or W on the whole file, r or w on a part" }
      type: { type: string, from: t, nullable: true, description: "What it is, such as REG, DIR, FIFO, IPv4 or unix" }
      name: { type: string, from: n, nullable: true, description: "Its path, or a socket's addresses" }
      deleted: { type: boolean, usual: false, description: Whether its last name has been removed }
      size_bytes: { type: size, from: s, nullable: true, description: Its size }
      device: { type: integer, from: D, base: 16, nullable: true, description: The number of the device that it is on }
      inode: { type: integer, from: i, nullable: true, description: Its inode }
      links: { type: integer, from: k, nullable: true, description: How many names it has }
      protocol: { type: string, from: P, decode: lowercase, nullable: true, description: "A socket's protocol, such as tcp" }
      state: { type: string, from: TST, decode: lowercase, nullable: true, description: "Its state, such as listen" }
      local_address: { type: string, from: local, nullable: true, description: "Its own address, or * for any" }
      local_port: { type: integer, null_if: ["*"], description: Its own port }
      remote_address: { type: string, from: remote, nullable: true, description: The peer's address }
      remote_port: { type: integer, null_if: ["*"], description: The peer's port }
    brief:
      - show: [process, pid, tid, user, descriptor, access, lock, type, size_bytes, inode, protocol, name, state, deleted]
      - { when: { flag: -i }, hide: [access, inode] }
      - { when: { flag: -R }, add: [ppid] }
      - { when: { flag: -l }, add: [uid] }
      - { when: { flag: +L }, add: [links] }
    examples:
      - { args: [-a, -c, sleep, -d, "0"] }
      - { args: [-i, "TCP:1"], description: A port that nothing has open }
      - { args: [/no/such/path] }

  -t:
    id: pids
    description: List only the processes that have the files open
    args:
      -t: Only process IDs
    parser: { type: lines, match: '(?<pid>\d+)' }
    fields:
      pid: { type: integer, description: The process ID }
    brief:
      # The IDs are there to be handed to kill.
      - text: true
    examples:
      - { args: [-t, -c, sleep] }
