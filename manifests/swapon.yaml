manifest: 1
name: swapon
description: List the swap space in use
locale: neutral
stdin: ignored
can_prompt: false

commands:
  swapon:
    description: List the devices and files that are used for swapping
    effects: read_only
    cardinality: bounded
    presentation: ["--show[=COLUMNS]", "-s, --summary", --bytes, --noheadings]
    native: [--raw, "-h, --help", "-V, --version"]
    reserved: [-o]
    add: ["--show=NAME,TYPE,SIZE,USED,PRIO", --bytes, --raw, --noheadings]
    variants:
      - { when: { value: { --show: . } }, unparsed: the caller chose the columns }
    parser: { type: table, delimiter: " ", columns: [path, type, size_bytes, used_bytes, priority] }
    fields:
      path: { type: path, decode: backslash, description: The device or file }
      type: { type: string, description: "partition or file" }
      size_bytes: { type: size, description: Its size }
      used_bytes: { type: size, description: How much of it is in use }
      priority: { type: integer, description: The highest is used first }
    examples:
      - { args: [--show] }
