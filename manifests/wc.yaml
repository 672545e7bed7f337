manifest: 1
name: wc
description: Count lines, words and bytes
grammar: { abbreviations: true }
locale: neutral
stdin: data
can_prompt: false

# Other tools that read files import these too.
groups:
  # /dev/fd/N is a pipe from another command, as in <(…), so it counts as stdin does.
  stdin_by_name:
    variants:
      - { when: { operand: '^(-|/dev/stdin|/(dev|proc/self)/fd/\d+)$' }, stdin: data }
  stdin_by_default:
    stdin: data
    variants:
      - { when: { min_operands: 1 }, stdin: ignored }
  operands_or_stdin:
    use: [stdin_by_default, stdin_by_name]
  filter:
    use: [operands_or_stdin]
    brief:
      - { when: { max_operands: 0 }, text: true }
      - { when: { operand: ^(-|/dev/stdin)$ }, text: true }

commands:
  wc:
    description: Count the lines, words and bytes of files. With flags, the counts that are not asked for are null
    effects: read_only
    cardinality: unbounded
    use: [filter]
    args:
      paths...: { type: path, replaced_by: [--files0-from], description: The files; stdin by default }
      -l, --lines: Count newlines
      -w, --words: Count words
      -m, --chars: Count characters
      -c, --bytes: Count bytes
      -L, --max-line-length: Measure the widest line
    other_args:
      --files0-from FILE: { type: path, description: Read the operands from this file }
    native: [--help, --version]
    reserved: [--total]
    parser: { type: module, module: wc }
    fields:
      path: { type: path, null_if: ["-"], description: The file; null for stdin }
      <<: &counts
        lines: { type: integer, nullable: true, description: How many newlines }
        words: { type: integer, nullable: true, description: How many words }
        characters: { type: integer, nullable: true, description: How many characters in the caller's encoding }
        bytes: { type: integer, nullable: true, description: How many bytes }
        max_line_length: { type: integer, nullable: true, description: The columns of the widest line }
    envelope:
      totals: { type: object, nullable: true, fields: *counts, description: The counts over all files }
    variants:
      - { when: { value: { --files0-from: ^(?!-$|/dev/|/proc/) } }, stdin: ignored }
    brief:
      - { when: { max_operands: 1, no_flag: --files0-from }, envelope: [] }
    examples:
      - { args: [a, b c], setup: "echo one two >a; seq 3 >'b c'" }
      - { args: [-l], stdin: "one\ntwo\n" }
