manifest: 1
name: sha256sum
description: Compute or check SHA-256 digests
imports: [wc]
grammar: { abbreviations: true }
locale: neutral
stdin: data
can_prompt: false
outcomes: { mismatch: A file does not have the digest that is listed for it }

defaults:
  use: [filter]
  effects: read_only
  cardinality: unbounded
  native: ["-z, --zero", --help, --version]

commands:
  sha256sum:
    description: Compute the digest of each file
    args:
      paths...: { type: path, description: The files; stdin by default }
    presentation: ["-b, --binary", "-t, --text", --tag]
    add: [--zero]
    parser:
      type: lines
      terminator: "\0"
      match: "(?<digest>[0-9a-f]+) [ *](?<path>.*)"
      given: { path: { operand: echoed } }
    fields:
      path: { type: path, null_if: ["-"], description: The file; null for stdin }
      digest: { type: string, description: "The digest, in hexadecimal" }
    examples:
      - { args: [a b, missing], setup: "echo text >'a b'" }

  --check:
    description: Check files against the digests in lists
    args:
      lists...: { type: path, description: The files that list digests and paths; stdin by default }
      -c, --check: Check instead of computing
      --quiet: Leave out the files that are right
      --ignore-missing: Skip the files that are missing
      --strict: Fail if a list has a malformed line
    other_args:
      -w, --warn: Name each malformed line
    presentation: [--status]
    run_to_end: true
    parser: { type: module, module: checksum }
    fields:
      path: { type: path, description: The file }
      status:
        type: string
        map: { OK: ok, FAILED: mismatch, FAILED open or read: unreadable }
        description: Whether it has the listed digest
    brief:
      - { when: { flag: [--quiet, --status] }, text: true }
    errors:
      - { stderr: ": (?:No such file or directory|Not a directory)$", kind: not_found }
      - { stderr: ": Permission denied$", kind: permission_denied }
      - { stderr: "listed files? could not be read$", kind: io }
      - { stderr: "computed checksums? did NOT match$", outcome: mismatch }
      - { stderr: "no file was verified$", kind: not_found }
      - { stderr: "no properly formatted .*lines found$|improperly formatted$", kind: usage }
    examples:
      # The list names each algorithm, and every tool that extends this one skips the lines of the others.
      - args: [-c, list]
        setup: touch a b; for tool in md5sum sha1sum sha256sum sha512sum; do $tool --tag a b; done >list; echo x >b
