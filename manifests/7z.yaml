manifest: 1
name: 7z
description: Make, list, check and unpack archives with 7-Zip
grammar: { clusters: false }
locale: neutral
stdin: ignored

kinds:
  corrupt_data: { exit_code: 20, description: "The input is damaged, or is not in the expected format" }
prompts:
  - { match: "(?:Enter|Verify) password", kind: secret, hint: Run it at a terminal to type the password }
errors:
  - { stderr: '^.*Wrong password.*', kind: auth }
  - { exit: 255, stdout: "^Enter password", kind: auth, message: the archive needs a password }
  - { exit: 7, stderr: '^Command Line Error:\n(?<what>.*)\n?(?<which>.*)', kind: usage, message: "{what} {which}", nothing_done: true }
  - { stderr: '^(?:ERROR|WARNING): (?:errno=2 : )?No such file or directory\n(?<path>.+)', kind: not_found, message: "{path}: No such file or directory" }
  - { stderr: '^(?:ERROR|WARNING): (?:errno=13 : )?Permission denied\n(?<path>.+)', kind: permission_denied, message: "{path}: Permission denied" }
  - stderr: "^.*(?:Can ?not open the file as |Is not archive|CRC Failed|Data Error|Headers Error|Unexpected end of ).*"
    kind: corrupt_data

groups:
  archive:
    other_args:
      -p PASSWORD: { attached: true, description: "The password, which will show in the list of processes" }
      -t TYPE: { attached: true, description: "The archive's format, such as 7z, zip or tar" }
      -x PATTERN: { attached: true, repeat: true, description: "Leave out these files, as in -x!*.log or -xr!.git" }
      -r: Look for the names in all folders
      -y: Answer every question with yes
    presentation: [-bd]
    native: [-ba, -bso0, -bb, -bb1, -bb2, -bb3]
    reserved: [-o]
  reading:
    use: [archive]
    args:
      archive: { type: path, required: true, only_read: true, description: The archive }
      members...: { description: Only the members that match these patterns }
  summary:
    cardinality: single
    parser: { type: text }
    fields:
      warnings: { type: string, from: text, nullable: true, extract: '\n(?:WARNINGS?|Open WARNING):\s(.*?)\n(?:[A-Z][\w ]* = |\n)', description: What 7-Zip warned of }
  unpacked:
    use: [reading, summary]
    fields:
      format: { type: string, from: text, nullable: true, extract: '\nType = (\S+)', description: The archive's format }
      files: { type: integer, from: text, nullable: true, extract: '\nFiles: (\d+)\n', description: How many files were read. 7-Zip leaves this out for a single file }
      folders: { type: integer, from: text, nullable: true, extract: '\nFolders: (\d+)\n', description: "How many folders were read, if any" }
      size_bytes: { type: size, from: text, nullable: true, extract: '\nSize: +(\d+)\n', description: The size of those files }
      compressed_bytes: { type: size, from: text, nullable: true, extract: '\nCompressed: (\d+)\n', description: The archive's size }
  unpacking:
    use: [unpacked]
    effects: idempotent
    stdin: questions
    args:
      -o FOLDER: { attached: true, type: path, description: Unpack into this folder }
      -aoa: Replace existing files
      -aos: Leave existing files alone
    prompts:
      - match: '\(Y\)es / \(N\)o / \(A\)lways'
        kind: confirmation
        answer: A
        hint: Pass --yes or -aoa to replace files, or -aos to keep them
  packing:
    use: [archive, summary]
    effects: idempotent
    args:
      archive: { type: path, required: true, description: The archive }
      -t TYPE: { model: true }
    other_args:
      -m OPTION: { attached: true, repeat: true, description: "How to compress, as in -mx=9" }
    fields:
      archive_bytes: { type: size, from: text, nullable: true, extract: '\nArchive size: (\d+) ', description: The archive's size now }
  adding:
    use: [packing]
    args:
      paths...: { type: path, only_read: true, description: The files and folders; all in the working folder by default }
    fields:
      files: { type: integer, from: text, nullable: true, extract: '\n(?:Add new data to archive|Items to compress): (?:\d+ folders?, )?(\d+) files?', description: How many files were added }
      folders: { type: integer, from: text, nullable: true, extract: '\nAdd new data to archive: (\d+) folder', description: "How many folders were added, if any" }
      size_bytes: { type: size, from: text, nullable: true, extract: '\nAdd new data to archive: [^\n]*?(\d+) bytes', description: The size of those files }

x-archive: &archive mkdir d; seq 1000 >'d/two  gaps'; touch -d @1700000000 d d/*; 7z a a.7z d >/dev/null

commands:
  i:
    id: formats
    description: Show the formats and methods that this 7-Zip knows
    effects: read_only
    output_kind: opaque
    media_type: text/plain
    examples:
      - { args: [i], setup: "", publish: true }

  l:
    id: list
    description: List an archive's members
    everyday: true
    use: [reading]
    effects: read_only
    cardinality: unbounded
    presentation: [-slt]
    add: [-slt]
    # 7-Zip writes times without a zone, and applies today's offset to all of them.
    env: { TZ: UTC }
    parser:
      type: lines
      # Each paragraph is a heading, the archive's properties, or those of one member.
      terminator: "\n\n"
      ignore: '^\n*(?:7-Zip |Scanning the drive |Listing archive: |(?:Archives|Volumes|Total archives size|Warnings): \d|-{10}\n*$|$)'
      match:
        - { match: '\n*--\n(?<archive>.*)', as: envelope }
        - '(?:-{10}\n)?(?:Path = (?<path>[^\n]*)\n|(?=Size = ))(?<member>.*)'
    errors:
      # A comment of several lines could pass for members, and with several archives a record would not name its own.
      - { exit: 0, stdout: '^Comment = \n\{|^Archives: \d', result: unparsed }
    fields:
      path: { type: path, nullable: true, description: "The member's name, if the format has names. 7-Zip writes _ for a newline" }
      size_bytes: { type: size, from: member, nullable: true, extract: '(?:^|\n)Size = (\d+)', description: Its size when unpacked }
      compressed_bytes: { type: size, from: member, nullable: true, extract: '\nPacked Size = (\d+)', description: "Its size in the archive. In a solid archive, the first member has that of the whole block" }
      modified: { type: time, format: utc, from: member, nullable: true, extract: '\nModified = ([^\n]+)', description: When it was last changed. A time that the archive holds without a zone is read as UTC }
      attributes: { type: string, from: member, nullable: true, extract: '\n(?:Attributes|Mode) = *([^\n]+)', description: "Such as `D drwxr-xr-x` for a folder, or `A -rw-r--r--`" }
      encrypted: { type: boolean, from: member, default: false, extract: '\nEncrypted = ([-+])', map: { +: true, "-": false }, description: Whether it needs a password }
      method: { type: string, from: member, nullable: true, extract: '\nMethod = ([^\n]+)', description: How it is compressed }
      crc32: { type: string, from: member, nullable: true, extract: '\nCRC = (\w+)', decode: lowercase, description: Its checksum in hexadecimal }
    envelope:
      format: { type: string, from: archive, nullable: true, extract: '.*\nType = (\S+)', description: The archive's format }
      archive_bytes: { type: size, from: archive, nullable: true, extract: '\nPhysical Size = (\d+)', description: The archive's size }
      comment: { type: string, from: archive, nullable: true, extract: '\nComment = ([^\n]+)', description: The archive's comment }
      warnings: { type: string, from: archive, nullable: true, extract: '\n(?:WARNINGS?|Open WARNING):\s(.*?)\n[A-Z][\w ]* = ', description: What 7-Zip warned of }
    brief:
      - hide: [method, crc32]
      - { when: { flag: -slt }, text: true }
    examples:
      - { args: [l, a.7z], setup: *archive }
      - { args: [l, missing.7z], setup: "" }

  t:
    id: test
    description: Check each member against its checksum. It succeeds if all are sound
    everyday: true
    use: [unpacked]
    effects: read_only
    examples:
      - { args: [t, a.7z], setup: *archive }

  x:
    id: extract
    description: Unpack an archive, with its folders
    everyday: true
    use: [unpacking]
    examples:
      - { args: [x, a.7z, -oout], setup: *archive }

  e:
    id: extract_flat
    description: Unpack all of an archive's files into one folder
    use: [unpacking]
    examples:
      - { args: [e, a.7z, -oout], setup: *archive }

  a:
    id: add
    description: Add files to an archive, which is made if need be
    everyday: true
    use: [adding]
    examples:
      - { args: [a, b.7z, d], setup: *archive }

  u:
    id: update
    description: Add the files that are new, or newer than those in the archive
    use: [adding]
    examples:
      - { args: [u, a.7z, d], setup: *archive }

  d:
    id: delete
    description: Delete members from an archive
    use: [packing]
    args:
      members...: { required: true, description: Patterns for the members }
    examples:
      - { args: [d, a.7z, d/two  gaps], setup: *archive }
