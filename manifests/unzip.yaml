manifest: 1
name: unzip
description: List, check and unpack zip archives
grammar: { double_dash: false }
locale: neutral
stdin: ignored
target_env: [UNZIP, UNZIPOPT]

kinds:
  corrupt_data: { exit_code: 20, description: "The input is damaged, or is not in the expected format" }
prompts:
  - match: "password(?: incorrect--reenter)?: *$"
    kind: secret
    via: terminal
    hint: Run it at a terminal to type the password
errors:
  - { exit: [1, 2, 5, 82], stderr: incorrect password|unable to get password, kind: auth }
  - { exit: [1, 2, 5, 82], stdout: "  (?:incorrect password|unable to get password)$", kind: auth }
  - { exit: 1, stderr: "^ +skipping: ", kind: tool_failed }
  - { exit: 1, stderr: "EOF or read error, treating as", kind: confirmation_required, hint: "Pass -o to replace files, or -n to keep them" }
  # Exit 1 is a mere warning for Info-ZIP's unzip, but any error for BusyBox's and libarchive's.
  - { exit: 1, stderr: "(?:invalid|unrecognized) option|Option .* is not supported|^Usage: ", kind: usage }
  - { exit: 1, stderr: "^\\S*unzip: (?:can't open|Failed to open)", kind: not_found }
  - { exit: 1, stderr: "^\\S*unzip: ", kind: tool_failed }
  - { exit: 1, result: success }
  - { stderr: End-of-central-directory signature not found, kind: corrupt_data, message: the file is not a whole zip archive }
  - { exit: 9, kind: not_found }
  - { exit: 10, kind: usage, message: the flags do not go together }
  - { exit: 11, stderr: "filename not matched.*", kind: not_found }
  - { exit: 11, kind: not_found, message: no member matches }
  - { stderr: "^.*\\n +Permission denied$", kind: permission_denied }
  - { stderr: "^.*\\n +(?:No such file or directory|Not a directory)$", kind: not_found }
  - { stderr: "exists but is not directory|^ +Is a directory$", kind: conflict }
  - { exit: 50, kind: io }
  - { exit: [2, 3, 12, 51], kind: corrupt_data }

groups:
  archive:
    rewrite: zip/unzip
    args:
      archive: { type: path, required: true, only_read: true, description: The archive }
      members...: { description: Only the members that match these patterns }
      -C: Patterns ignore case
    other_args:
      -x: The patterns after this are left out
    presentation: [-q]
    native: [-h]
    reserved: [-o]
    variants:
      - { when: { operand: ^(-|/dev/stdin|/dev/fd/0)$ }, stdin: data }
  password:
    other_args:
      -P PASSWORD: The password, which will show in the list of processes
  # Each dash takes back one -q that the variable UNZIP may hold.
  loud:
    add: [----q]
    errors:
      - { exit: 1, stderr: "invalid option -- '?-|Option ----q is not supported", result: unparsed }
  # In any other character set, unzip writes the letters of a name as escapes.
  names: { env: { LC_CTYPE: C.UTF-8 } }

commands:
  unzip:
    description: Unpack an archive, and list each file that was written
    effects: idempotent
    cardinality: unbounded
    use: [archive, password, loud]
    args:
      -d FOLDER: { type: path, description: Unpack into this folder }
      -o: Replace existing files
      -n: Leave existing files alone
      -j: Put all files in one folder
      -u: Only members that are new or newer
    other_args:
      -f: Only members that are newer than an existing file
      -a: Convert the line ends of text
      -b: Convert nothing
      -D: Do not restore times
      -L: Make upper-case names lower-case
      -X: Restore owners
      -K: Keep the setuid and setgid bits
    parser: { type: module, module: zip/unzip#extracted }
    changed: records
    fields:
      path: { type: path, description: What was written }
      type: &type { type: string, enum: [file, directory, symlink], usual: file, description: What it is }
      link_target: { type: path, nullable: true, description: What a link points to }
    prompts:
      - match: '\[y\]es, \[n\]o, \[A\]ll'
        kind: confirmation
        answer: A
        hint: Pass --yes or -o to replace files, or -n to keep them
        when: { no_flag: [-o, -n] }
    brief:
      - items: false
      - { when: { flag: -q }, text: true }
    variants:
      - { when: { max_operands: 0 }, effects: read_only }
    examples:
      # An empty folder has no archive to unpack.
      - { args: [-h], setup: "", publish: true }
      - args: [a.zip, -d, out]
        setup: &archive |
          mkdir d; seq 100 >'d/two  gaps'; touch d/$'two\nlines'; touch -d @1700000000 d d/*
          zip -qX a.zip d d/*; echo 'A comment' | zip -qz a.zip
      - { args: [a.zip], setup: *archive }

  -v:
    id: version
    description: Show unzip's version, and how it was built
    effects: read_only
    cardinality: single
    can_prompt: false
    when: { max_operands: 0 }
    args:
      -v: Show the version
    parser: { type: text }
    fields:
      version: { type: string, from: text, extract: '^UnZip (\S+)', description: The version }
      text: { type: string, description: All that unzip printed }
    brief:
      - text: true
    examples:
      - { args: [-v], setup: "", publish: true }

  -l:
    id: list
    description: List an archive's members
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    selected_by: [-v, -Z]
    use: [archive, names]
    args:
      -l: { replace_with: [], description: List the members }
      -v: { replace_with: [], description: Give checksums too }
    other_args:
      -Z: { replace_with: [], description: List as zipinfo does }
    native: ["-1", "-2"]
    add: [-Z, -l, -T, -h, --t]
    env: { ZIPINFO: null, ZIPINFOOPT: null }
    parser: { type: module, module: zip/list }
    fields:
      path: { type: path, description: The member's name }
      type: *type
      size_bytes: { type: size, description: Its size when unpacked }
      compressed_bytes: { type: size, description: Its size in the archive }
      method: { type: string, description: "How it is compressed, such as stored or deflated" }
      encrypted: { type: boolean, usual: false, description: Whether it needs a password }
      permissions: { type: string, nullable: true, description: "Such as rwxr-xr-x, if the archive has them" }
      modified: { type: time, nullable: true, description: When it was last changed }
      crc32: { type: string, nullable: true, description: "Its checksum in hexadecimal, with -v" }
      archive: { type: path, description: The archive that holds it }
    brief:
      - show: [path, size_bytes, modified]
      - { when: { flag: [-v, -Z] }, add: [method, compressed_bytes, encrypted, crc32] }
      - { when: { flag: -Z }, add: [type, permissions] }
      - { when: { operand: "[*?]", max_operands: 1 }, add: [archive] }
    examples:
      - { args: [-l, a.zip], setup: *archive }
      - { args: [-l, missing.zip], setup: "" }

  -t:
    id: test
    description: Check each member of an archive against its checksum
    effects: read_only
    cardinality: unbounded
    use: [archive, password, loud, names]
    args:
      -t: Check the members
    parser: { type: module, module: zip/unzip#tested }
    fields:
      path: { type: path, description: The member's name }
      ok: { type: boolean, description: Whether it is sound }
      problem: { type: string, nullable: true, description: What is wrong with it }
    brief:
      - { when: { flag: -q }, text: true }
    examples:
      - { args: [-t, a.zip], setup: *archive }

  -p:
    id: print
    description: Write the content of members to stdout
    effects: read_only
    output_kind: opaque
    media_type: application/octet-stream
    selected_by: [-c, -z]
    use: [archive, password]
    args:
      -p: Write the members to stdout
    other_args:
      -c: Write them with their names
      -z: Write the archive's comment
      -a: Convert the line ends of text
