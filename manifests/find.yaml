manifest: 1
name: find
description: Search folders for files
grammar: { clusters: false, double_dash: false, operands_first: true }
locale: messages

errors:
  - { stderr: "is not the name of (?:a known user|an existing group)$|invalid (?:user|group) name or .ID", kind: not_found }
  - stderr: 'find: (?:unknown predicate|missing argument|paths must precede|[Ii]nvalid |Unknown (?:argument|regular)|Expected a positive|expected an expression|you have too many|Arguments to -|Must separate|failed to compile|I cannot figure out|The -delete action)'
    kind: usage
  - { stderr: "find: File system loop detected", kind: io }

x-rare: &rare { model: false }

commands:
  find:
    description: List the files under folders that pass all the given tests. Times and counts are N, +N for more, or -N for less
    effects: read_only
    cardinality: unbounded
    stdin: ignored
    can_prompt: false
    args:
      paths...: { type: path, replaced_by: [-files0-from], description: Where to start; the working folder by default }
      -maxdepth N: { type: integer, description: Go at most this many levels down }
      -mindepth N: { type: integer, description: Leave out what is fewer levels down }
      -xdev, -mount: Stay on one file system
      -follow: Follow symbolic links
      -name GLOB: { description: The name matches }
      -iname GLOB: { description: "The name matches, ignoring case" }
      -path, -wholename GLOB: { description: The whole path matches }
      -regex PATTERN: { description: The whole path matches this Emacs regular expression }
      -type LETTERS: { description: "The type is f (file), d (folder), l (link), p, s, b or c; commas separate several" }
      -empty: The file or folder is empty
      -executable: The caller may run or enter it
      -size N: { description: "The size, with a unit: c (bytes), k, M or G, as in +10M" }
      -mtime N: { description: It was modified this many days ago }
      -mmin N: { description: It was modified this many minutes ago }
      -newer FILE: { type: path, description: It was modified later than this file }
      -newermt DATE: { description: It was modified later than this date }
      -perm MODE: { description: "Its permissions are MODE, include all of -MODE, or any of /MODE" }
      -user NAME: { description: This user owns it }
      -group NAME: { description: This group owns it }

      "(": { <<: *rare, bare: true, description: Open a group of tests }
      ")": { <<: *rare, bare: true, description: Close a group of tests }
      "-not, !": { <<: *rare, description: The next test must fail }
      -or, -o: { <<: *rare, description: Either side must hold }
      -and, -a: { <<: *rare, description: Both sides must hold }
      -prune: { <<: *rare, description: Do not go into this folder }
      -quit: { <<: *rare, description: Stop here }
      -print: { <<: *rare, description: Report the path; without any action this is implied }
      -true: { <<: *rare, description: A test that always holds }
      -false: { <<: *rare, description: A test that never holds }

      -P: { <<: *rare, description: Never follow symbolic links; comes before the paths }
      -L: { <<: *rare, description: Follow symbolic links; comes before the paths }
      -H: { <<: *rare, description: Follow the links among the paths; comes before them }
      -O0, -O1, -O2, -O3: { <<: *rare, description: How far tests may be reordered; comes before the paths }
      -depth, -d: { <<: *rare, description: Give a folder after what is in it }
      -daystart: { <<: *rare, description: Count days from midnight }
      -regextype SYNTAX: { <<: *rare, description: "The syntax of later patterns, such as posix-extended" }
      -files0-from FILE: { <<: *rare, type: path, description: Read the paths to start from here }
      -noleaf: { <<: *rare, description: Do not trust the link counts of folders }
      -ignore_readdir_race: { <<: *rare, description: A file that vanishes is no error }
      -noignore_readdir_race: { <<: *rare, description: A file that vanishes is an error }
      -warn: { <<: *rare, description: Warn of doubtful usage }
      -nowarn: { <<: *rare, description: Do not warn of doubtful usage }
      -ipath, -iwholename GLOB: { <<: *rare, description: "The whole path matches, ignoring case" }
      -iregex PATTERN: { <<: *rare, description: "The whole path matches the expression, ignoring case" }
      -lname GLOB: { <<: *rare, description: The link's target matches }
      -ilname GLOB: { <<: *rare, description: "The link's target matches, ignoring case" }
      -xtype LETTERS: { <<: *rare, description: The type on the other side of a link; l finds dangling links }
      -readable: { <<: *rare, description: The caller may read it }
      -writable: { <<: *rare, description: The caller may write to it }
      -atime N: { <<: *rare, description: It was read this many days ago }
      -amin N: { <<: *rare, description: It was read this many minutes ago }
      -ctime N: { <<: *rare, description: Its status changed this many days ago }
      -cmin N: { <<: *rare, description: Its status changed this many minutes ago }
      -used N: { <<: *rare, description: It was read this many days after its status changed }
      -anewer FILE: { <<: *rare, type: path, description: It was read after this file was modified }
      -cnewer FILE: { <<: *rare, type: path, description: Its status changed after this file was modified }
      -newerat DATE: { <<: *rare, description: It was read later than this date }
      -newerct DATE: { <<: *rare, description: Its status changed later than this date }
      ? -neweraa, -newerac, -neweram, -newerca, -newercc, -newercm, -newerma, -newermc, -newermm FILE
      : { <<: *rare, type: path, description: "One of its times is later than one of this file's: a, c or m" }
      -uid N: { <<: *rare, description: The owner's number }
      -gid N: { <<: *rare, description: The group's number }
      -nouser: { <<: *rare, description: Its owner has no name }
      -nogroup: { <<: *rare, description: Its group has no name }
      -links N: { <<: *rare, description: It has this many hard links }
      -inum N: { <<: *rare, description: Its inode number }
      -samefile FILE: { <<: *rare, type: path, description: It is a hard link to this file }
      -fstype TYPE: { <<: *rare, description: The type of its file system }
      -context GLOB: { <<: *rare, description: Its security context matches }

      -delete:
        { <<: *rare, effects: non_idempotent, description: "Delete it; without -print, the records are what was deleted" }
      -exec COMMAND: &runs
        { <<: *rare, class: native, until: [";", "+"], effects: unknown, description: Run a command for it }
      -execdir COMMAND: { <<: *runs, description: "Run a command for it, in its folder" }
      -ok COMMAND: { <<: *runs, until: [";"], description: "Ask, and run a command for it" }
      -okdir COMMAND: { <<: *runs, until: [";"], description: "Ask, and run a command for it in its folder" }
      -fprint FILE: &writes
        { <<: *rare, class: native, type: path, effects: idempotent, description: Write the path to a file }
      -fprint0 FILE: { <<: *writes, description: Write the path and a NUL to a file }
      -fls FILE: { <<: *writes, description: Write a long listing to a file }
      -fprintf FILE FORMAT: { <<: *writes, count: 2, description: Write to a file by a format }
    native: [-print0, -printf FORMAT, -ls, -D OPTIONS, "--help, -help", "--version, -version"]
    rewrite: find
    parser: { type: module, module: find }
    brief:
      - show: [path]
      - { when: { flag: -delete, no_flag: -print }, items: false }
    variants:
      - { when: { value: { -files0-from: ^(-|/dev/stdin|/dev/fd/0)$ } }, stdin: data }
      - { when: { flag: [-exec, -execdir, -ok, -okdir] }, stdin: auto, can_prompt: true }
    prompts:
      - when: { flag: [-ok, -okdir] }
        match: '> \?\s*$'
        kind: confirmation
        hint: Use -exec or -execdir to run the command without asking
    fields:
      path: { type: path, description: "The path, beginning as the one that was given" }
      type:
        type: string
        nullable: true
        map: { f: file, d: directory, l: symlink, c: character_device, b: block_device, p: fifo, s: socket, U: null }
        description: What kind of file it is
    examples:
      - args: [., -name, skip, -prune, -o, -name, "*.log", -print]
        setup: mkdir skip; touch skip/a.log 'b c.log'
      - { args: [., -name, "*.tmp", -delete], setup: touch a.tmp b.txt }
