manifest: 1
name: sum
description: Compute 16-bit checksums
imports: [wc]
grammar: { abbreviations: true }
locale: neutral
stdin: data
can_prompt: false

commands:
  sum:
    description: Compute the checksum of each file, and count its blocks
    use: [filter]
    effects: read_only
    cardinality: unbounded
    args:
      paths...: { type: path, description: The files; stdin by default }
      -s, --sysv: Use System V's algorithm in place of BSD's
    other_args:
      -r: Use BSD's algorithm, which is the default
    native: [--help, --version]
    variants:
      - { when: { operand: '\n' }, unparsed: a name has a newline }
    parser: { type: lines, verbatim: true, match: '(?<digest>\d+) +(?<blocks>\d+)(?: (?<path>.*))?' }
    fields:
      path: { type: path, null_if: ["-"], description: The file; null for stdin }
      digest: { type: string, description: "The checksum, in decimal" }
      blocks: { type: integer, description: "The file's length in blocks of 1024 bytes, or of 512 with --sysv" }
    examples:
      - { args: [a b, missing], setup: "echo text >'a b'" }
