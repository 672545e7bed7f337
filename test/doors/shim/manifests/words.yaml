manifest: 1
name: words
description: Print two words
commands:
  words:
    description: Print two words
    effects: read_only
    cardinality: unbounded
    parser: { type: lines, match: "(?<word>.*)" }
    fields:
      word: { type: string }
