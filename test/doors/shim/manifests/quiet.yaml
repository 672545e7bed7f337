manifest: 1
name: quiet
description: Print two words
can_prompt: false
commands:
  quiet:
    description: Print two words
    effects: read_only
    cardinality: unbounded
    parser: { type: lines, match: "(?<word>.*)" }
    fields:
      word: { type: string }
