manifest: 1
name: findmnt
description: Find mounted file systems
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false
outcomes: { no_match: No file system matches }

commands:
  findmnt:
    description: List mounts, each before those below it
    effects: read_only
    cardinality: unbounded
    args:
      device: A source or a mount point
      directory: { type: path, model: false, description: "The mount point, after a source" }
      -T, --target PATH: { type: path, description: The file system that holds this path }
      -M, --mountpoint PATH: { type: path, description: What is mounted exactly here }
      -S, --source SOURCE: "The mounts of this device, or of LABEL=x or UUID=x"
      -t, --types TYPES: "Only these types, separated by commas"
      -O, --options OPTIONS: Only mounts with these options
      -R, --submounts: The mounts below the matches too
      -i, --invert: The mounts that do not match
      -f, --first-only: Only the first match
      -D, --df: "Only file systems that store data, with their sizes"
      -s, --fstab: Search /etc/fstab
      --real: Only file systems that store data
      -o, --output COLUMNS:
        class: presentation
        description: Fill the fields for these columns too. A column that no field holds makes the call unparsed
    other_args:
      -l, --list: In the order of mounting
      -m, --mtab: Include the options that only mount knows
      -k, --kernel: Search the kernel's table
      -F, --tab-file FILE: { type: path, description: Search this table }
      -N, --task PID: { type: integer, description: Search the mounts that this process sees }
      -A, --all: Filter nothing out
      -U, --uniq: Leave out mounts that another hides
      -d, --direction WAY: { enum: [forward, backward], description: Which way to search }
      -e, --evaluate: Give devices in place of labels and UUIDs
      -c, --canonicalize: Resolve the paths in records
      -C, --nocanonicalize: Compare paths as they are
      --pseudo: Only the other file systems
      --shadowed: Only mounts that another hides
      --tree: Each mount before those below it
    presentation: ["-n, --noheadings", "-b, --bytes", "-a, --ascii", "-u, --notruncate", "-v, --nofsroot"]
    native: ["-J, --json", "-P, --pairs", "-r, --raw", "-y, --shell", --output-all, "-x, --verify", --verbose, "-h, --help", "-V, --version"]
    reserved: [--poll, --timeout, --vfs-all]
    add: [--nofsroot]
    variants:
      - { when: { value: { --tab-file: '^/dev/(?:stdin|fd/0)$' } }, stdin: data }
    rewrite: util-linux/findmnt
    parser: { type: module, module: util-linux/findmnt }
    fields:
      mount_point: { type: path, from: target, nullable: true, description: Where it is mounted }
      source: { type: string, nullable: true, description: The device or other source }
      type: { type: string, from: fstype, nullable: true, description: The file system's type }
      options: { type: array, description: Its mount options }
      read_only: { type: boolean, description: Whether it is mounted read-only }
      root: { type: path, from: fsroot, nullable: true, usual: /, description: The folder of the file system that appears here }
      device_number: { type: string, from: "maj:min", decode: trim, nullable: true, description: As MAJOR:MINOR }
      propagation: { type: string, nullable: true, description: "How mounts below it spread, such as private" }
      id: { type: integer, nullable: true, description: The kernel's number for the mount }
      depth: { type: integer, usual: 0, description: How many listed mounts stand above it in the tree }
      parent: { type: path, from: [parent, target], nullable: true, description: The mount point of the nearest of those }
      size_bytes: { type: size, from: size, nullable: true, description: "With --df: its whole size" }
      used_bytes: { type: size, from: used, nullable: true, description: "With --df: the space in use" }
      available_bytes: { type: size, from: avail, nullable: true, description: "With --df: what a user can still fill" }
      used_percent: { type: integer, from: use%, extract: '^(\d+)%', nullable: true, description: "With --df: the share in use" }
      label: { type: string, nullable: true, description: "With -o LABEL: its label" }
      uuid: { type: string, nullable: true, description: "With -o UUID: its UUID" }
      partition_label: { type: string, from: partlabel, nullable: true, description: "With -o PARTLABEL: its partition's label" }
      partition_uuid: { type: string, from: partuuid, nullable: true, description: "With -o PARTUUID: its partition's UUID" }
      vfs_options: { type: string, from: vfs-options, nullable: true, description: "With -o VFS-OPTIONS: the mount's own options" }
      fs_options: { type: string, from: fs-options, nullable: true, description: "With -o FS-OPTIONS: the file system's" }
      dump_days: { type: integer, from: freq, nullable: true, description: "With --fstab: the days between dumps" }
      check_order: { type: integer, from: passno, nullable: true, description: "With --fstab: its turn in fsck" }
    errors:
      - { stderr: "mutually exclusive|cannot be combined|can't be used together|unknown column", kind: usage }
      - { exit: 1, stderr: "(?<![^])(?![^])", outcome: no_match }
    brief:
      - show: [mount_point, source, root, type, options]
      - { when: { flag: --df }, show: [source, root, type, size_bytes, used_bytes, available_bytes, used_percent, mount_point] }
    examples:
      - { args: [-s, -F, fstab], setup: "echo '/dev/sda1 /mnt/my\\040disk ext4 ro,noatime 0 2' >fstab" }
      - { args: [/sys] }
      - { args: [/no/such/path] }
