manifest: 1
name: mkdir
description: Make folders
imports: [cp]
grammar: { abbreviations: true }
schema_word: taken
locale: neutral
stdin: ignored
can_prompt: false

commands:
  mkdir:
    description: Make folders, and list each one that was made. One that exists is a conflict, unless --parents is given
    effects: non_idempotent
    cardinality: unbounded
    use: [summed_up, checks_operands]
    args:
      paths...: { type: path, required: true, description: The folders to make }
      -p, --parents: Make missing parents too, and accept a folder that exists
      -m, --mode MODE: Their permissions, as chmod takes them
    other_args:
      -Z: Give them the default SELinux context
      --context[=CONTEXT]: Give them this SELinux context
    presentation: ["-v, --verbose"]
    native: [--help, --version]
    add: [-v]
    parser: { type: lines, quoting: shell, match: ".*?mkdir: created directory {path}" }
    changed: records
    fields:
      path: { type: path, description: The new folder }
    errors:
      - &no_parent { stderr: ": No such file or directory$", kind: not_found, hint: Pass -p to make the parents too }
      - { stderr: "mkdir: invalid (?:mode|digit|operator)", kind: usage, nothing_done: true }
    variants:
      - when: { max_operands: 1, no_flag: -p }
        errors: [{ <<: *no_parent, nothing_done: true }, { stderr: ": File exists$", kind: conflict, nothing_done: true }]
      - { when: { flag: -p }, effects: idempotent }
      - { when: { flag: [--help, --version] }, effects: read_only }
    examples:
      - { args: [-p, build/out], setup: "", publish: true }
      - { args: [-p, a/b c], setup: "" }
      - { args: [lock], setup: mkdir lock }
