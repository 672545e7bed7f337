manifest: 1
name: file
description: Tell what kind of data files hold
imports: [wc]
grammar: { abbreviations: true }
locale: neutral
stdin: data
can_prompt: false

commands:
  file:
    description: Tell what kind of data files hold, in words or as a media type
    effects: read_only
    cardinality: unbounded
    use: [stdin_by_name]
    stdin: ignored
    args:
      paths...: { type: path, required: true, replaced_by: [-f], description: The files }
      -i, --mime: Give the media type and the encoding instead of a description
      -L, --dereference: Describe what a link points to, not the link
      -z, --uncompress: Look inside compressed files
    other_args:
      --mime-type: Give only the media type
      --mime-encoding: Give only the encoding
      -h, --no-dereference: Describe a link itself
      -Z, --uncompress-noreport: Describe only what is inside a compressed file
      -k, --keep-going: Give every match, not just the first
      -s, --special-files: Read devices like ordinary files
      -e, --exclude TEST: { repeat: true, description: Leave out this kind of test }
      --exclude-quiet TEST: { repeat: true, description: "Leave out this kind of test, if it exists" }
      -m, --magic-file FILES: Take the rules from these files
      -P, --parameter SETTING: { repeat: true, description: "Set a limit, such as bytes=1000" }
      -S, --no-sandbox: Do not restrict system calls
      -E: Stop at the first file that cannot be examined
      -p, --preserve-date: { effects: idempotent, description: "Set each file's times back, to the second" }
      -C, --compile: { class: native, effects: idempotent, description: Write a compiled file of rules }
    presentation: ["-b, --brief", "-N, --no-pad", "-n, --no-buffer", "-r, --raw", "-F, --separator TEXT"]
    native:
      - -0, --print0
      - -f, --files-from FILE
      - --extension
      - --apple
      - -l, --list
      - -c, --checking-printout
      - -d, --debug
      - --help
      - -v, --version
    # Without names there is one line for each operand, whatever the names hold.
    add: [--brief]
    parser: { type: module, module: file }
    fields:
      path: { type: path, null_if: ["-"], description: The file; null for stdin }
      description:
        { type: string, nullable: true, description: "What it holds, with unprintable bytes in octal; null with --mime" }
      mime_type: { type: string, nullable: true, description: "With --mime, its media type" }
      encoding: { type: string, nullable: true, description: "With --mime, its character set, or binary" }
    brief:
      - { when: { flag: -b, max_operands: 1 }, text: true }
      - { when: { operand: ^-$ }, text: true }
    variants:
      - { when: { value: { -f: ^(-|/dev/stdin)$ } }, stdin: data }
    # file reports these on stdout, and exits 0.
    errors:
      - exit: [0, 1]
        stdout: '(?:^|: )cannot (?:open|stat) `[^\n]* \((?:No such file or directory|Not a directory)\)$'
        kind: not_found
      - { exit: [0, 1], stdout: '(?:^|: )cannot (?:open|stat) `[^\n]* \(Permission denied\)$', kind: permission_denied }
      - { exit: [0, 1], stdout: '(?:^|: )cannot (?:open|stat|read) `[^\n]*\)$', kind: io }
      - { stdout: "ERROR: broken symbolic link", kind: not_found }
    examples:
      - { args: [/dev/null], publish: true }
      - { args: [a b, missing], setup: "echo text >'a b'" }
      - { args: [-i, a], setup: "echo text >a" }
