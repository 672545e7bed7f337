manifest: 1
name: lsblk
description: List block devices
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false
schema_word: free

x-text: &text { type: string, nullable: true }
x-padded: &padded { type: string, nullable: true, decode: trim }
x-size: &size { type: size, nullable: true }

commands:
  lsblk:
    description: List disks, each before its partitions and volumes
    effects: read_only
    cardinality: unbounded
    args:
      devices...: { type: path, description: Only these devices }
      -a, --all: Include empty devices and RAM disks
      -d, --nodeps: Leave out partitions and volumes
      -e, --exclude MAJORS: "Leave out these major numbers, such as 7 for loop devices"
      -x, --sort COLUMN: "Order by this column, such as SIZE"
      -f, --fs: { replace_with: [], description: Report how full each file system is }
      -o, --output COLUMNS:
        class: presentation
        description: Fill the fields for these columns too. A column that no field holds makes the call unparsed
    other_args:
      -A, --noempty: Leave out empty devices
      -I, --include MAJORS: Only these major numbers
      -s, --inverse: Each device before those it is built on
      -S, --scsi: Only SCSI devices
      -E, --dedup COLUMN: Leave out repeats of this column's value
      -l, --list: In the order of device numbers
      -T, --tree[=COLUMN]: Each device before its partitions
      -p, --paths: Give names as whole paths
      -m, --perms: { replace_with: [], description: Report owners and modes }
      -t, --topology: { replace_with: [], description: Report alignment and queues }
      -D, --discard: { replace_with: [], description: Report what can be discarded }
      --sysroot FOLDER: { type: path, description: Read another system's /sys and /proc from here }
    presentation: ["-n, --noheadings", "-b, --bytes", "-i, --ascii", "-w, --width N"]
    native:
      - -J, --json
      - -P, --pairs
      - -r, --raw
      - -y, --shell
      - -O, --output-all
      - -z, --zoned
      - -M, --merge
      - -h, --help
      - -V, --version
    rewrite: util-linux/lsblk
    parser: { type: module, module: util-linux/lsblk }
    fields:
      name: { type: string, description: The device's name }
      path: { type: path, nullable: true, description: Its node under /dev }
      type: { <<: *text, description: "What it is, such as disk, part, lvm or loop" }
      size_bytes: { <<: *size, from: size, description: Its size }
      mount_points: { type: array, from: mountpoints, usual: [], description: Where it is mounted }
      parent: { <<: *text, from: pkname, description: The kernel's name for the device above it }
      depth: { type: integer, usual: 0, description: How many listed devices stand above it in the tree }
      kernel_name: { type: string, from: kname, description: The kernel's name for it }
      device_number: { <<: *padded, from: "maj:min", description: As MAJOR:MINOR }
      read_only: { type: boolean, from: ro, nullable: true, usual: false, description: Whether it cannot be written }
      removable: { type: boolean, from: rm, nullable: true, usual: false, description: Whether its medium can be removed }
      hotplug: { type: boolean, nullable: true, description: Whether it can be unplugged }
      rotational: { type: boolean, from: rota, nullable: true, description: Whether it spins }
      filesystem_type: { <<: *text, from: fstype, description: The file system on it }
      filesystem_version: { <<: *text, from: fsver, description: That file system's version }
      label: { <<: *text, description: That file system's label }
      uuid: { <<: *text, description: That file system's UUID }
      filesystem_size_bytes: { <<: *size, from: fssize, description: "With --fs: that file system's size" }
      used_bytes: { <<: *size, from: fsused, description: "With --fs: the space in use" }
      available_bytes: { <<: *size, from: fsavail, description: "With --fs: what a user can still fill" }
      used_percent: { type: integer, from: fsuse%, extract: '^(\d+)%', nullable: true, description: "With --fs: the share in use" }
      partition_table: { <<: *text, from: pttype, description: "The kind of partition table, such as gpt" }
      partition_label: { <<: *text, from: partlabel, description: The partition's label }
      partition_uuid: { <<: *text, from: partuuid, description: The partition's UUID }
      partition_type: { <<: *text, from: parttype, description: The code of the partition's type }
      partition_type_name: { <<: *text, from: parttypename, description: "With -o PARTTYPENAME: that type's name" }
      model: { <<: *padded, description: The hardware's model }
      vendor: { <<: *padded, description: Its maker }
      transport: { <<: *text, from: tran, description: "How it is attached, such as nvme or usb" }
      state: { <<: *text, description: "Its state, such as running" }
      logical_sector_bytes: { <<: *size, from: log-sec, description: The smallest unit that can be addressed }
      physical_sector_bytes: { <<: *size, from: phy-sec, description: The smallest unit that it writes }
      serial: { <<: *padded, description: "With -o SERIAL: its serial number" }
      wwn: { <<: *text, description: "With -o WWN: its world-wide name" }
      revision: { <<: *padded, from: rev, description: "With --scsi: its firmware's revision" }
      scsi_address: { <<: *text, from: hctl, description: "With --scsi: host, channel, target and unit" }
      scheduler: { <<: *text, from: sched, description: "With --topology: its I/O scheduler" }
      alignment_bytes: { <<: *size, from: alignment, description: "With --topology: its offset from natural alignment" }
      min_io_bytes: { <<: *size, from: min-io, description: "With --topology: the smallest efficient request" }
      optimal_io_bytes: { <<: *size, from: opt-io, description: "With --topology: the best size for a request" }
      queue_length: { type: integer, from: rq-size, nullable: true, description: "With --topology: how many requests can wait" }
      read_ahead_bytes: { <<: *size, from: ra, unit: 1024, description: "With --topology: how far it reads ahead" }
      discard_unit_bytes: { <<: *size, from: disc-gran, description: "With --discard: the least that it discards" }
      discard_max_bytes: { <<: *size, from: disc-max, description: "With --discard: the most that it discards" }
      owner: { <<: *text, description: "With --perms: its node's owner" }
      group: { <<: *text, description: "With --perms: its node's group" }
      mode: { <<: *text, description: "With --perms: its node's permissions" }
    errors:
      - { stderr: ": not a block device$", kind: not_found }
      - { stderr: "mutually exclusive|cannot be combined|unknown column|failed to parse list", kind: usage }
    brief:
      - show: [name, depth, device_number, removable, size_bytes, read_only, type, mount_points]
      - { when: { flag: [--fs, --perms, --topology, --discard, --scsi] }, show: [name, depth] }
      - { when: { flag: --fs }, add: [filesystem_type, filesystem_version, label, uuid, available_bytes, used_percent, mount_points] }
      - { when: { flag: --perms }, add: [size_bytes, owner, group, mode] }
      - { when: { flag: --topology }, add: [alignment_bytes, min_io_bytes, optimal_io_bytes, physical_sector_bytes, logical_sector_bytes, rotational, scheduler, queue_length, read_ahead_bytes] }
      - { when: { flag: --discard }, add: [discard_unit_bytes, discard_max_bytes] }
      - { when: { flag: --scsi }, add: [scsi_address, type, vendor, model, revision, serial, transport] }
    examples:
      - args: [--sysroot, .]
        description: A disk with one partition
        setup: |
          disk=sys/devices/virtual/block/sda
          mkdir -p $disk/sda1 sys/block sys/dev/block
          echo 8:0 >$disk/dev; echo 4096 >$disk/size
          echo 8:1 >$disk/sda1/dev; echo 2048 >$disk/sda1/size; echo 1 >$disk/sda1/partition
          ln -s ../../$disk sys/block/sda
          ln -s ../../../$disk sys/dev/block/8:0; ln -s ../../../$disk/sda1 sys/dev/block/8:1
      - { args: [/dev/null] }
