manifest: 1
name: gzip
description: Compress and expand files
imports: [wc]
grammar: { abbreviations: true }
locale: neutral
stdin: data

kinds:
  corrupt_data: { exit_code: 20, description: "The input is damaged, or is not in the expected format" }
errors:
  - { stderr: "already exists;\\snot overwritten", kind: conflict, hint: Pass -f to replace it }
  - { stderr: "has \\d+ other links? +--", kind: conflict, hint: Pass -f to go ahead }
  - stderr: ": (?:not in gzip format|unexpected end of file|invalid compressed data.*|unknown method .*)$"
    kind: corrupt_data
  - { exit: 2, stderr: is a directory -- ignored$, kind: usage, hint: Pass -r to work through a folder }
  - { exit: 2, stderr: "not a directory or a regular file|is set-\\w+-ID|has the sticky bit", kind: usage }
  # Under -r and -q, only -v makes gzip mind the files that it passes over.
  - { exit: 2, stderr: unknown suffix -- ignored$, when: { flag: [-r, -q] }, result: success }
  - { exit: 2, stderr: unknown suffix -- ignored$, kind: usage }
  - { exit: 2, stderr: trailing (?:garbage|zero bytes) ignored$, result: success }
  - { stderr: "^gzip: (?:invalid|unrecognized) option", kind: usage, nothing_done: true }
  - { stderr: compressed data not (?:written to|read from) a terminal, kind: usage }

defaults:
  rewrite: gzip
  args:
    paths...: { type: path, required: true, description: The files }
    -r, --recursive: { description: Work through folders }
  other_args:
    -S, --suffix SUFFIX: The ending of compressed files, if not .gz
    -f, --force: Replace existing files
    -k, --keep: Keep the original files
    -n, --no-name: Do not store or restore the name and time
    -N, --name: Store or restore the name and time
  presentation: ["-v, --verbose", "-q, --quiet, --silent"]
  native: ["-h, --help", "-V, --version", "-L, --license"]

groups:
  level:
    args:
      -1, --fast: Compress fast
      -9, --best: Compress best
    other_args:
      "-6": { matches: "^-([2-8])$", description: "A level in between, from -2 to -8" }
      --rsyncable: Let rsync find unchanged parts
  verbose:
    cardinality: unbounded
    add: [-v]
    parser: { type: module, module: gzip, source: stderr }
    stdin: ignored
    envelope:
      warnings: { type: array, default: [], description: "What gzip warned of, such as a file that it passed over" }
    brief:
      - { when: { flag: -q }, text: true }
    variants:
      - { when: { max_operands: 0 }, stdin: data, effects: read_only, opaque: true }
      - { when: { operand: ^-$ }, stdin: data, opaque: true }
  writing:
    use: [verbose, level]
    effects: non_idempotent
    args:
      -f, --force: { model: true }
      -k, --keep: { model: true }
    other_args:
      # With -f, this follows symbolic links to anywhere.
      -r, --recursive: {  }
      --synchronous: Flush each file to disk
    changed: records
    brief:
      - items: false
      - { when: { flag: -v }, items: true, show: [source, path, saved_percent] }
    errors:
      - stderr: '(?<![^])gzip: .*: No such file or directory\n(?![^])'
        when: { max_operands: 1, no_flag: -r }
        kind: not_found
        nothing_done: true
    fields:
      path: { type: path, description: The file that was written }
      size_bytes: { type: size, nullable: true, description: Its size }
      source: { type: path, description: The file that it was made from }
      source_kept: { type: boolean, description: Whether that file is still there }
      saved_percent: &saved { type: number, description: "How much smaller the compressed data is, rounded" }

commands:
  gzip:
    description: Replace files with compressed ones, and list them. From stdin, the compressed bytes go to stdout
    use: [writing]
    examples:
      - { args: [--no-name], stdin: "text\n", setup: "", publish: true }
      - { args: [-k, two  gaps], setup: "seq 100 >'two  gaps'" }
      - { args: [numbers], setup: &packed seq 100 >numbers; touch -d @1700000000 numbers; gzip -k numbers }

  --decompress:
    description: Replace compressed files with their content, and list them. From stdin, the content goes to stdout
    use: [writing]
    args:
      -d, --decompress, --uncompress: Expand the files
    examples:
      - { args: [-df, numbers.gz], setup: *packed }

  --list:
    description: Show the sizes of compressed files
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    args:
      -l, --list: List the files
      -d, --decompress, --uncompress: &implied { model: false, description: Implied }
    add: [-v]
    parser: { type: module, module: gzip#list }
    use: [operands_or_stdin]
    brief:
      - show: [path, size_bytes, compressed_bytes, saved_percent]
      - { when: { flag: -v }, add: [crc32] }
      - { when: { max_operands: 0 }, text: true }
    fields:
      path: { type: path, description: The name that it expands to }
      size_bytes: { type: size, null_if: ["-1"], description: Its size when expanded }
      compressed_bytes: { type: size, null_if: ["-1"], description: Its size now }
      saved_percent: *saved
      crc32: { type: string, description: The checksum of its content in hexadecimal }
    examples:
      - { args: [--list, --recursive, .], setup: "", publish: true }
      - { args: [-l, numbers.gz], setup: *packed }

  --test:
    description: Check compressed files, and list those that are sound
    effects: read_only
    can_prompt: false
    use: [verbose]
    args:
      -t, --test: Check the files
      -d, --decompress, --uncompress: *implied
    fields:
      path: { type: path, description: A sound file }
    examples:
      - { args: [-t, numbers.gz], setup: *packed }

  --stdout:
    description: Write files to stdout, compressed or expanded
    effects: read_only
    output_kind: opaque
    media_type: application/octet-stream
    can_prompt: false
    use: [level, operands_or_stdin]
    args:
      -c, --stdout, --to-stdout: Write to stdout
      -d, --decompress, --uncompress: Expand the files
