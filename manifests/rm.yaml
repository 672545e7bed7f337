manifest: 1
name: rm
description: Remove files and folders
imports: [cp]
grammar: { abbreviations: true }
locale: neutral
stdin: ignored

commands:
  rm:
    description: Remove files and folders for good, and list each one that was removed
    effects: non_idempotent
    cardinality: unbounded
    use: [summed_up, checks_operands]
    args:
      paths...: { type: path, required: true, description: What to remove }
      -r, -R, --recursive: Remove folders with all that they hold
      -f, --force: A missing path is no error
      -d, --dir: Remove empty folders too
    other_args:
      -i: Ask before each removal
      -I: Ask once, if recursive or given more than three paths
      --interactive[=WHEN]: Ask never, once or always
      --one-file-system: Skip folders on other file systems
      --preserve-root[=ALL]: Refuse to remove the root folder
    presentation: ["-v, --verbose"]
    native: [--help, --version]
    reserved: [--no-preserve-root]
    add: [-v]
    parser:
      type: lines
      quoting: shell
      match: ["removed {path}", { match: "removed directory:? {path}", set: { directory: true } }]
    changed: records
    fields:
      path: { type: path, description: What was removed }
      directory: { type: boolean, default: false, description: Whether it was a folder }
    # On a terminal rm also asks about write-protected files, so it gets one only where it would ask anyway.
    prompts:
      - &question
        match: "rm: (?:remove|descend into|attempt removal of) "
        kind: confirmation
        when: { flag: [-i, --interactive] }
      - { <<: *question, when: { flag: -I, min_operands: 4 } }
    errors:
      - &folder { stderr: ": Is a directory$", kind: conflict, hint: Pass -r to remove a folder }
      - { stderr: "refusing to remove |it is dangerous to operate recursively", kind: usage }
    variants:
      - when: { max_operands: 1, no_flag: -r }
        errors:
          - { <<: *folder, nothing_done: true }
          - { stderr: ": No such file or directory$", kind: not_found, nothing_done: true }
      - { when: { flag: -r }, prompts: [{ <<: *question, when: { flag: -I } }] }
      - { when: { flag: -f }, effects: idempotent }
      - { when: { flag: [--help, --version] }, effects: read_only }
    examples:
      - { args: [-r, build], setup: "mkdir build; touch build/$'two\\nlines'" }
      - { args: [-f, no-such-file], setup: "", publish: true }
      - { args: [-i, a], setup: touch a }
