manifest: 1
name: cmp
description: Compare two files byte by byte
imports: [wc]
grammar: { abbreviations: true }
locale: neutral
stdin: data
can_prompt: false
run_to_end: true
outcomes: { different: The files differ }
errors:
  # BusyBox's cmp also exits with 1 when it rejects a flag.
  - { stderr: "(?:invalid|unrecognized) option", kind: usage }
  - { exit: 1, outcome: different }

defaults:
  use: [stdin_by_name]
  stdin: ignored
  variants:
    - { when: { max_operands: 1 }, stdin: data }
  brief:
    - { when: { flag: -s }, text: true }
    - { when: { max_operands: 1 }, text: true }
    - { when: { operand: ^-$ }, text: true }
  effects: read_only
  args:
    first: { type: path, required: true, description: One file }
    second: { type: path, description: The other; stdin by default }
    skip_first: { model: false, description: The bytes to skip in the first }
    skip_second: { model: false, description: The bytes to skip in the second }
    -i, --ignore-initial BYTES: { description: "Skip this much of both, or FIRST:SECOND of each" }
    -n, --bytes LIMIT: { description: Compare at most this many bytes }
  presentation: ["-b, --print-bytes", "-s, --quiet, --silent"]
  native: [--help, "-v, --version"]

x-byte: &byte { type: integer, base: 8 }
x-shorter: &shorter { type: path, nullable: true, description: "The file that ended first, if the comparison got there" }

commands:
  cmp:
    description: Say whether two files are the same, and where they first differ
    cardinality: single
    add: [--print-bytes]
    parser: { type: module, module: cmp, source: both }
    fields:
      identical: { type: boolean, description: Whether they are the same }
      byte: { type: integer, nullable: true, description: "The first byte, from 1, that differs or that only one has" }
      line: { type: integer, nullable: true, description: "That byte's line, from 1" }
      first_value: { <<: *byte, nullable: true, description: That byte in the first file }
      second_value: { <<: *byte, nullable: true, description: That byte in the second file }
      shorter: *shorter
    brief:
      - { when: { no_flag: -b }, hide: [first_value, second_value] }
    examples:
      - { args: [/dev/null, /dev/null], publish: true }
      - { args: [a, b], setup: "printf 'x\\nab' >a; printf 'x\\nac' >b" }
      - { args: [-s, a, b], setup: "echo x >a; printf 'x\\ny' >b" }

  --verbose:
    description: List every byte in which two files differ
    cardinality: unbounded
    args:
      -l, --verbose: List all differences
    parser: { type: module, module: "cmp#differences", source: both }
    fields:
      byte: { type: integer, description: "The byte's position, from 1" }
      first_value: { <<: *byte, description: Its value in the first file }
      second_value: { <<: *byte, description: Its value in the second file }
    envelope:
      shorter: *shorter
    examples:
      - { args: [-l, a, b], setup: "printf abc >a; printf xbyz >b" }
