manifest: 1
name: ls
description: List files and the entries of folders
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false

commands:
  ls:
    description: List files and the entries of folders, each with its type, size, owner and time
    effects: read_only
    cardinality: unbounded
    args:
      paths...: { type: path, description: The files or folders; the working folder by default }
      -a, --all: Include names that begin with a dot
      -A, --almost-all: Include names that begin with a dot, but not . and ..
      -d, --directory: List a folder itself, not what is in it
      -R, --recursive: List subfolders too
      -I, --ignore GLOB: { repeat: true, description: Leave out names that match }
      -L, --dereference: Describe what a link points to, not the link
      --sort KEY: { description: "Sort by size, time, version, extension or none, not by name" }
      -r, --reverse: Reverse the order
      --group-directories-first: Put folders before files
      --time KIND: { description: "Report and sort by another time: atime, ctime or birth" }
    other_args:
      --hide GLOB: { repeat: true, description: "Leave out names that match, unless -a or -A is given" }
      -B, --ignore-backups: Leave out names that end in a tilde
      -H, --dereference-command-line: Follow the links that are operands
      --dereference-command-line-symlink-to-dir: Follow operands that link to folders
      -t: Sort by time, newest first
      -S: Sort by size, largest first
      -X: Sort by extension
      -v: Sort the numbers in names by their value
      -U: Do not sort
      -f: { replace_with: [-a, -U], description: "List all names, unsorted" }
      -u: Use the time of last access
      -c: Use the time of the last change of status
      -n, --numeric-uid-gid: Give owner and group as numbers
    presentation:
      - -l
      - -g
      - -o
      - "-1"
      - -C
      - -x
      - -m
      - -F
      - -p
      - --classify[=WHEN]
      - --file-type
      - --indicator-style STYLE
      - --full-time
      - --time-style STYLE
      - --author
      - -G, --no-group
      - -h, --human-readable
      - --si
      - -k, --kibibytes
      - --block-size SIZE
      - -i, --inode
      - -s, --size
      - --color[=WHEN]
      - --hyperlink[=WHEN]
      - -b, --escape
      - -N, --literal
      - -q, --hide-control-chars
      - --show-control-chars
      - -Q, --quote-name
      - --quoting-style STYLE
      - -T, --tabsize COLUMNS
      - -w, --width COLUMNS
    native: ["--format WORD", --zero, "-D, --dired", "-Z, --context", --help, --version]
    add: [-lis, --author, --block-size=1, --quoting-style=c, "--time-style=+%Y-%m-%dT%H:%M:%S.%NZ"]
    env: { TZ: UTC0 }
    rewrite: ls
    parser: { type: module, module: ls }
    variants:
      - { when: { value: { --sort: ^w } }, unparsed: the order by width depends on how names are quoted }
    fields:
      name: { type: path, description: "The entry's name, or the operand as it was given" }
      directory: { type: path, nullable: true, description: The folder that was listed; null for an operand }
      path: { type: path, description: The folder and the name together }
      type:
        type: string
        nullable: true
        map:
          { "-": file, d: directory, l: symlink, c: character_device, b: block_device, p: fifo, s: socket, "?": null }
        usual: file
        description: What kind of file it is
      size_bytes:
        { type: size, nullable: true, description: "Its length; null for a device, or if it cannot be examined" }
      allocated_bytes: { type: size, nullable: true, description: The space that it takes on disk }
      permissions:
        { type: string, nullable: true, description: "Such as rwxr-xr-x, and then + if it has an access list" }
      owner: { type: string, nullable: true, description: "The owner's name, or the number if there is none" }
      group: { type: string, nullable: true, description: "The group's name, or the number if there is none" }
      time: { type: time, nullable: true, description: "When it was last modified, or the time that time_kind names" }
      date:
        type: time
        from: time
        extract: ^([^.]*)
        format: utc
        nullable: true
        description: The same time, to the second
      link_target: { type: path, nullable: true, description: Where a symbolic link points }
      hard_links: { type: integer, usual: 1, nullable: true, description: How many names it has }
      inode: { type: integer, nullable: true, description: Its number in the file system }
      device: { type: string, nullable: true, description: "A device's numbers, as MAJOR:MINOR" }
    envelope:
      time_kind:
        type: string
        enum: [modified, accessed, changed, created]
        usual: modified
        description: Which time the records hold
    brief:
      - show: [name]
      # A path on every line costs several times what ls's headings do.
      - { when: { flag: -R }, show: [path], text: true }
      - { when: { min_operands: 2 }, show: [path] }
      - { when: { flag: [-F, -p, --classify, --file-type, --indicator-style] }, add: [type] }
      - when: { flag: [-l, -g, -o, -n, --full-time] }
        add: [type, permissions, hard_links, owner, group, size_bytes, device, date, link_target]
      - { when: { flag: [--full-time, --time-style] }, hide: [date], add: [time] }
      - { when: { flag: -g }, hide: [owner] }
      - { when: { flag: [-o, -G] }, hide: [group] }
      - { when: { flag: -i }, add: [inode] }
      - { when: { flag: -s }, add: [allocated_bytes] }
    errors:
      # Names alone need no look at the files, so the call as it was typed would have succeeded.
      - exit: 1
        stderr: "ls: cannot access "
        when: { no_flag: [-l, -g, -o, -n, --full-time, -R, -t, -S, --sort, -u, -c, --time, -i, -s, -F] }
        result: success
      - { stderr: "ls: (?:invalid|ambiguous) (?:argument|.*:) ", kind: usage }
      - { stderr: "not listing already-listed directory$", kind: io }
    examples:
      - args: [-lhR]
        setup: mkdir d; echo text >'d/a b'; ln -s 'd/a b' link; touch -h -d 2024-05-06T07:08:09Z d/* *
      - { args: [-t, old, new, missing], setup: "touch -d 2020-01-01T00:00Z old; touch -d 2021-01-01T00:00Z new" }
