manifest: 1
name: python
description: Run Python. A tool that is started with -m follows its own manifest
toolchain: true
schema_word: taken
grammar: { operands_end_flags: true }

# Only these modules are the tools of the same name. `python -m gzip`, for one, is not gzip.
launches:
  flags: [-B, -E, -I, -O, -OO, -P, -b, -bb, -s, -u]
  after: -m
  tools: [mypy, pip, pytest, ruff, unittest]
  folders: [.venv/bin, venv/bin]

commands:
  python:
    description: Run a program, which can do anything
    effects: non_idempotent
    cardinality: single
    args:
      arguments...: { model: denied, description: The program and its arguments }
    variants:
      - { when: {}, effects: unknown, unparsed: the output is that of an unknown program }
    examples:
      - { args: [-c, print(6 * 7)], setup: "true" }
