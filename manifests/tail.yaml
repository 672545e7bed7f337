manifest: 1
name: tail
description: Show the end of files, or follow them as they grow
imports: [wc]
grammar: { abbreviations: true }
locale: neutral
stdin: data
can_prompt: false

errors:
  - { stderr: "tail: (?:invalid (?:number|PID|maximum|argument)|option used in invalid context)", kind: usage }

defaults:
  use: [operands_or_stdin]
  variants:
    # In the old form `tail +5`, the operand is a line number.
    - { when: { operand: '^\+\d+[bcl]?$', max_operands: 1 }, stdin: data }
  brief:
    - text: true
    - { when: { max_operands: 1 }, hide: [path] }
  effects: read_only
  args:
    paths...: { type: path, description: The files; stdin by default }
    -n, --lines N: { matches: '^-(\d+)$', description: "The last N lines, 10 by default; +N starts at line N" }
    -c, --bytes N: { description: The last N bytes; +N starts at byte N }
  other_args:
    --retry: Keep trying to open a file
    --pid PID: { type: integer, description: Stop following when this process ends }
    -s, --sleep-interval SECONDS: { type: number, description: The pause between looks }
    --max-unchanged-stats N: { type: integer, description: Reopen a file after this many idle looks }
  presentation: ["-q, --quiet, --silent", "-v, --verbose"]
  native: ["-z, --zero-terminated", --help, --version]
  parser: { type: module, module: tail }
  fields:
    path: { type: path, nullable: true, description: The file; null for stdin }
    text: { type: string, description: "The line, without its newline" }

commands:
  tail:
    description: List the last lines of files
    cardinality: unbounded
    examples:
      - { args: [-n, "2", a, b], setup: "seq 5 >a; printf 'no newline' >b" }
      - { args: [missing], setup: "" }

  --follow:
    description: Give the last lines of files, and then each line that is added, without end
    output_kind: stream
    selected_by: [-f, -F]
    args:
      --follow[=HOW]: { description: "Follow the open `descriptor`, or the `name` when a file is replaced" }
      --pid PID: { model: true }
    other_args:
      -f: { matches: '^-\d+f$', description: Follow the open file }
      -F: Follow the name, and wait for a file that is missing
    examples:
      - { args: [-f, -n, "1"], stdin: "one\ntwo\n" }
