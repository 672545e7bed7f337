manifest: 1
name: blkid
description: Identify the file systems on devices and in images
locale: neutral
stdin: ignored
can_prompt: false
outcomes: { not_identified: "Nothing was identified: the device is missing, may not be read, or has no known content or no such tag" }
errors:
  - { exit: 2, stderr: "(?<![^])(?![^])", outcome: not_identified }
  - { exit: 4, kind: usage }

defaults:
  effects: read_only
  native: ["-h, --help", "-V, --version"]

x-tag: &tag { type: string, nullable: true }

commands:
  blkid:
    description: Show the type, UUID and label of each device. Without root, it may know only what is in its cache
    # As root, blkid also refreshes its cache, which changes no device.
    cardinality: unbounded
    args:
      devices...: { type: path, description: The devices or image files; all known devices by default }
      -t, --match-token TAG=VALUE: Only the devices with this tag, such as TYPE=ext4
      -p, --probe: Read the device itself and not the cache, and give more tags
    other_args:
      -s, --match-tag TAG: { repeat: true, description: Give only this tag }
      -l, --list-one: Only the first device that has the tag of -t
    presentation: ["-d, --no-encoding"]
    native: ["-o, --output FORMAT", "-L, --label LABEL", "-U, --uuid UUID", "-i, --info"]
    add: [--output, export, --no-encoding]
    errors:
      # BusyBox's blkid takes our flags for devices, and succeeds without a word.
      - { exit: 0, stdout: '(?<![^])(?![^])', result: unparsed }
    parser:
      type: blocks
      verbatim: true
      ignore: ^$
      match:
        - { match: DEVNAME=(?<device>.*), start: true }
        - TYPE=(?<type>.*)
        - UUID=(?<uuid>.*)
        - LABEL=(?<label>.*)
        - BLOCK_SIZE=(?<block_bytes>.*)
        - PARTUUID=(?<partition_uuid>.*)
        - PARTLABEL=(?<partition_label>.*)
        - { match: '(?<tag>[A-Z][A-Z\d_]*=.*)', into: other_tags }
    fields:
      device: { type: path, description: The device or image }
      type: { <<: *tag, description: "What it holds, such as ext4 or swap" }
      uuid: { <<: *tag, description: The file system's UUID }
      label: { <<: *tag, description: The file system's label }
      block_bytes: { type: size, nullable: true, description: The smallest block that the file system uses }
      partition_uuid: { <<: *tag, description: The partition's UUID }
      partition_label: { <<: *tag, description: The partition's label }
      other_tags: { type: array, default: [], items: { type: string, from: tag }, description: "The other tags, each as NAME=VALUE" }
    examples:
      - { args: [--version], publish: true }
      - args: [-p, image]
        setup: truncate -s 2M image; mkfs.ext2 -q -L 'my disk' -U 11111111-2222-3333-4444-555555555555 image
      - { args: [-p, text], setup: seq 1000 >text }
