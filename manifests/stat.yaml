manifest: 1
name: stat
description: Show the status of files and file systems
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false

defaults:
  effects: read_only
  cardinality: unbounded
  args:
    paths...: { type: path, required: true, description: The files }
    -L, --dereference: Describe what a link points to, not the link
  other_args:
    --cached MODE: "Whether to trust cached attributes: always, never or default"
  variants:
    - { when: { operand: ^(-|/dev/stdin)$ }, stdin: data }
  native: ["-c, --format FORMAT", --printf FORMAT, "-t, --terse", --help, --version]

commands:
  stat:
    description: Give the type, size, permissions, owner and times of files
    add: ['--printf=%n\0%A\0%s\0%b\0%04a\0%U\0%G\0%u\0%g\0%.9Y\0%.9X\0%.9Z\0%.9W\0%h\0%i\0%d\0%t\0%T\0%o\0']
    parser:
      type: module
      module: stat#files
      options:
        columns:
          [path, bits, size_bytes, blocks, mode, owner, group, uid, gid, modified, accessed, status_changed, created,
           hard_links, inode, filesystem_device, device_major, device_minor, io_block_bytes]
    fields:
      path: { type: path, description: The file as it was given }
      type:
        type: string
        from: bits
        extract: ^(.)
        map:
          { "-": file, d: directory, l: symlink, c: character_device, b: block_device, p: fifo, s: socket, "?": null }
        description: What kind of file it is
      size_bytes: { type: size, description: Its length }
      allocated_bytes: { type: size, from: blocks, unit: 512, description: The space that it takes on disk }
      mode: { type: string, description: "Its permissions in octal, such as 0755" }
      permissions: { type: string, from: bits, extract: "^.(.*)", description: "Its permissions, such as rwxr-xr-x" }
      owner: { type: string, null_if: [UNKNOWN], description: "The owner's name, if there is one" }
      group: { type: string, null_if: [UNKNOWN], description: "The group's name, if there is one" }
      uid: { type: integer, description: The owner's number }
      gid: { type: integer, description: The group's number }
      modified: { type: time, format: unix, description: When its content last changed }
      accessed: { type: time, format: unix, description: When it was last read }
      status_changed: { type: time, format: unix, description: When its content or attributes last changed }
      created:
        { type: time, format: unix, null_if: ["0", "0.000000000"], description: "When it was made, if that is known" }
      link_target: { type: path, nullable: true, description: Where a symbolic link points }
      hard_links: { type: integer, description: How many names it has }
      inode: { type: integer, description: Its number in the file system }
      filesystem_device: { type: integer, description: The number of the device that holds it }
      device_major: { type: integer, base: 16, usual: 0, description: A device's major number; 0 for other files }
      device_minor: { type: integer, base: 16, usual: 0, description: A device's minor number; 0 for other files }
      io_block_bytes: { type: size, description: The best size for reading and writing it }
    examples:
      - { args: [/dev/null], publish: true }
      - { args: [a b, link, missing], setup: "echo text >'a b'; ln -s 'a b' link" }

  --file-system:
    description: Give the type, size and free space of the file systems that hold files
    args:
      -f, --file-system: Describe the file system, not the file
    add: ['--printf=%n\0%T\0%i\0%S\0%b\0%f\0%a\0%c\0%d\0%l\0']
    parser:
      type: module
      module: stat
      options:
        columns: [path, type, id, block_bytes, size_bytes, free_bytes, available_bytes, inodes, inodes_free, name_max]
    fields:
      path: { type: path, description: The file as it was given }
      type: { type: string, description: The file system's type }
      id: { type: string, description: "Its identifier, in hexadecimal" }
      size_bytes: { type: size, description: Its whole size }
      free_bytes: { type: size, description: The space that is not in use }
      available_bytes: { type: size, description: The space that an ordinary user can still fill }
      block_bytes: { type: size, description: The size of a block }
      inodes: { type: integer, description: How many inodes it has }
      inodes_free: { type: integer, description: The free inodes }
      max_name_bytes: { type: size, from: name_max, description: The longest name that it allows }
    examples:
      - args: [-f, /proc]
