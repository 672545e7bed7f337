manifest: 1
name: zipinfo
description: List the members of zip archives
grammar: { double_dash: false, operands_end_flags: true }
locale: neutral
stdin: ignored
can_prompt: false

kinds:
  corrupt_data: { exit_code: 20, description: "The input is damaged, or is not in the expected format" }
errors:
  # Exit 1 is a warning, such as for bytes in front of the archive.
  - { exit: 1, result: success }
  - { stderr: End-of-central-directory signature not found, kind: corrupt_data, message: the file is not a whole zip archive }
  - { exit: 9, kind: not_found }
  - { exit: 10, kind: usage, message: the flags are not valid }
  - { exit: 11, stderr: "filename not matched.*", kind: not_found }
  - { exit: 11, kind: not_found, message: no member matches }
  - { exit: [2, 3, 51], kind: corrupt_data }

commands:
  zipinfo:
    description: List an archive's members
    effects: read_only
    cardinality: unbounded
    args:
      archive: { type: path, required: true, description: The archive }
      members...: { description: Only the members that match these patterns }
      -C: Patterns ignore case
    presentation: [-s, -m, -l, -T]
    native: ["-1", "-2", -v, -h, -t, -z]
    add: [-l, -T, -h, --t]
    # In any other character set, zipinfo writes the letters of a name as escapes.
    env: { LC_CTYPE: C.UTF-8, ZIPINFO: null, ZIPINFOOPT: null }
    variants:
      - { when: { max_operands: 0 }, unparsed: no archive is named }
      - { when: { operand: ^/dev/(stdin|fd/0)$ }, stdin: data }
    parser: { type: module, module: zip/list }
    fields:
      path: { type: path, description: The member's name }
      type: { type: string, enum: [file, directory, symlink], usual: file, description: What it is }
      size_bytes: { type: size, description: Its size when unpacked }
      compressed_bytes: { type: size, description: Its size in the archive }
      method: { type: string, description: "How it is compressed, such as stored or deflated" }
      encrypted: { type: boolean, usual: false, description: Whether it needs a password }
      permissions: { type: string, nullable: true, description: "Such as rwxr-xr-x, if the archive has them" }
      modified: { type: time, nullable: true, description: When it was last changed }
      archive: { type: path, description: The archive that holds it }
    brief:
      - hide: [compressed_bytes, archive]
      - { when: { flag: [-l, -m] }, add: [compressed_bytes] }
      - { when: { operand: "[*?]" }, add: [archive] }
    examples:
      # An empty folder has no archive to list.
      - { args: [-h], setup: "", publish: true }
      - args: [a.zip]
        setup: mkdir d; seq 100 >'d/two  gaps'; touch -d @1700000000 d d/*; zip -qX a.zip d d/*
      - { args: [missing.zip], setup: "" }
