manifest: 1
name: ls
description: List files
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false
commands:
  ls:
    description: List the entries of folders
    effects: read_only
    cardinality: unbounded
    args:
      paths...: { type: path, description: The files or folders }
    presentation: [-l, -h]
    add: ["-1"]
    parser: { type: lines, match: "(?<name>.*)", verbatim: true }
    fields:
      name: { type: path, description: The name }
    examples:
      - { args: [], setup: touch a }
