manifest: 1
name: xz
description: Compress and expand .xz files
imports: [wc]
grammar: { abbreviations: true }
locale: neutral
stdin: data
target_env: [XZ_OPT, XZ_DEFAULTS]

kinds:
  corrupt_data: { exit_code: 20, description: "The input is damaged, or is not in the expected format" }
errors:
  - { stderr: ": File exists$", kind: conflict, hint: Pass -f to replace it }
  - stderr: ": (?:File format not recognized|Compressed data is corrupt|Unexpected end of input|File is empty|Too small to be a valid .xz file)$"
    kind: corrupt_data
  - { exit: 2, stderr: "(?:Is a symbolic link|more than one hard link|bit set), skipping$", kind: conflict, hint: Pass -f to go ahead }
  - { exit: 2, stderr: ", skipping$", kind: usage }
  - { stderr: "does not support reading from standard input|cannot be (?:written to|read from) a terminal", kind: usage }

defaults:
  args:
    paths...: { type: path, description: The files }
  other_args:
    -T, --threads COUNT: { type: integer, description: "Use this many threads, or with 0 one for each CPU" }
    -M, --memlimit LIMIT: Use at most this much memory
    -f, --force: Replace existing files, and follow links
    -k, --keep: Keep the original files
  native: ["-h, --help", "-H, --long-help", "-V, --version", --robot]
  reserved: [--files, --files0, --filters, --flush-timeout, --lzma1, --lzma2, --delta]

groups:
  level:
    args:
      -9, --best: Compress best
    other_args:
      -0, --fast: Compress fast
      "-6": { matches: "^-([1-8])$", description: "A level in between, from -1 to -8" }
      -e, --extreme: Spend more time to compress a little better
      -C, --check CHECK: { enum: [none, crc32, crc64, sha256], description: The checksum to store }
      -F, --format FORMAT: { enum: [auto, xz, lzma], description: The file format }
  # xz says what it did only on stderr, and in rounded figures, so these commands have no records.
  silent:
    cardinality: single
    stdin: ignored
    other_args:
      -v, --verbose: Report on each file on stderr
    presentation: ["-q, --quiet"]
    brief:
      - { when: { flag: --quiet }, text: true }
    variants:
      - { when: { max_operands: 0 }, stdin: data, effects: read_only, opaque: true }
      - { when: { operand: ^-$ }, stdin: data, opaque: true }
  writing:
    use: [silent, level]
    effects: non_idempotent
    parser: { type: exit }
    changed: true
    args:
      -f, --force: { model: true }
      -k, --keep: { model: true }

commands:
  xz:
    description: Replace each file with FILE.xz. From stdin, the compressed bytes go to stdout
    use: [writing]
    other_args:
      -z, --compress: Compress, which is the default
    examples:
      - { args: [--compress], stdin: "text\n", setup: "", publish: true }
      - { args: [numbers], setup: &packed seq 1000 >numbers; xz -k numbers }

  --decompress:
    description: Replace each FILE.xz with its content. From stdin, the content goes to stdout
    use: [writing]
    args:
      -d, --decompress, --uncompress: Expand the files
    examples:
      - { args: [-df, numbers.xz], setup: *packed }

  --list:
    description: Show the sizes of compressed files
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    stdin: ignored
    args:
      -l, --list: List the files
    native: ["-v, --verbose"]
    add: [--robot]
    variants:
      - { when: { operand: '\n' }, unparsed: a name has a newline }
    parser:
      type: blocks
      verbatim: true
      ignore: '^totals\t'
      match:
        - { match: 'name\t(?<path>.*)', start: true }
        - 'file\t(?<streams>\d+)\t(?<blocks>\d+)\t(?<compressed_bytes>\d+)\t(?<size_bytes>\d+)\t(?<ratio>\S+)\t(?<checks>\S+)\t\d+(?:\t.*)?'
    fields:
      path: { type: path, description: The compressed file }
      size_bytes: { type: size, description: Its size when expanded }
      compressed_bytes: { type: size, description: Its size now }
      ratio: { type: number, null_if: ["---"], description: "The second divided by the first, rounded; null above 9.999" }
      checks: { type: array, split: ",", description: "The kinds of checksum that it holds, such as CRC64" }
      streams: { type: integer, usual: 1, description: How many compressed files were joined to make it }
      blocks: { type: integer, usual: 1, description: How many parts can be expanded on their own }
    examples:
      - { args: [--list, --help], setup: "", publish: true }
      - { args: [-l, numbers.xz, numbers], setup: *packed }

  --test:
    description: Check compressed files. It succeeds if all are sound
    use: [silent]
    effects: read_only
    can_prompt: false
    args:
      -t, --test: Check the files
    parser: { type: exit }
    fields:
      sound: { type: boolean, from: success, description: Whether all the files are sound }
    examples:
      - { args: [-t, numbers.xz], setup: *packed }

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
    other_args:
      -z, --compress: Compress, which is the default
      -v, --verbose: Report on each file on stderr
      -q, --quiet: Leave out warnings
