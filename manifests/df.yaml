manifest: 1
name: df
description: Report the space on file systems
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false

commands:
  df:
    description: Show the size, used space and free space of file systems, in exact bytes and inodes
    effects: read_only
    cardinality: unbounded
    args:
      paths...: { type: path, description: Only the file systems that hold these files }
      -a, --all: Include pseudo, duplicate and inaccessible file systems
      -l, --local: Only local file systems
      -t, --type TYPE: { repeat: true, description: Only file systems of this type }
      -x, --exclude-type TYPE: { repeat: true, description: Leave out file systems of this type }
      --total: Add a last record, named total, that sums the others
    other_args:
      --sync: Flush to disk before measuring
      --no-sync: Do not flush to disk before measuring
    presentation:
      ["-h, --human-readable", "-H, --si", -k, -m, -v, "-B, --block-size SIZE", "-i, --inodes", "-T, --print-type"]
    native: ["--output[=FIELDS]", "-P, --portability", --help, --version]
    # Numbers stand between the three columns that can hold spaces.
    add: [--block-size=1, "--output=fstype,itotal,iused,iavail,source,size,used,avail,pcent,target"]
    parser: { type: module, module: df }
    fields:
      filesystem: { type: string, description: The device or source }
      mount_point: { type: path, null_if: ["-"], description: Where it is mounted }
      type: { type: string, null_if: ["-"], description: The file system's type }
      size_bytes: { type: size, null_if: ["-"], description: Its whole size }
      used_bytes: { type: size, null_if: ["-"], description: The space in use }
      available_bytes: { type: size, null_if: ["-"], description: The space that an ordinary user can still fill }
      used_percent:
        { type: integer, nullable: true, description: "Used space as a share of used and available, rounded up" }
      inodes: { type: integer, null_if: ["-"], description: How many inodes it has }
      inodes_used: { type: integer, null_if: ["-"], description: The inodes in use }
      inodes_free: { type: integer, null_if: ["-"], description: The free inodes }
    brief:
      - show: [filesystem, mount_point, size_bytes, used_bytes, available_bytes, used_percent]
      - { when: { flag: -i }, show: [filesystem, mount_point, inodes, inodes_used, inodes_free] }
      - { when: { flag: -T }, add: [type] }
    errors:
      - { stderr: no file systems processed, kind: not_found }
    examples:
      - args: [-h, /proc]
      - args: [/no/such/path]
