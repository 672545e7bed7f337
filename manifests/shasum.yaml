manifest: 1
name: shasum
description: Compute or check SHA digests
imports: [wc]
grammar: { abbreviations: true }
locale: neutral
stdin: data
can_prompt: false
outcomes: { mismatch: A file does not have the digest that is listed for it }
errors:
  - { stderr: '^.+(?=\nType shasum -h for help)', kind: usage }

defaults:
  use: [filter]
  effects: read_only
  cardinality: unbounded
  args:
    -a, --algorithm BITS:
      enum: ["1", "224", "256", "384", "512", "512224", "512256"]
      description: Which SHA to use. The default is SHA-1, or in a check the one that fits each digest
  native: ["-h, --help", "-v, --version"]

commands:
  shasum:
    description: Compute the digest of each file
    args:
      paths...: { type: path, description: The files; stdin by default }
    other_args:
      -U, --UNIVERSAL: Read every kind of line end as a newline
      -0, --01: Read the characters 0 and 1 as bits, and skip all others
    presentation: ["-b, --binary", "-t, --text", --tag]
    parser: { type: lines, verbatim: true, match: '\\?(?<digest>[0-9a-f]+) [ *U^](?<path>.*)' }
    fields:
      path: { type: path, null_if: ["-"], decode: backslash, description: The file; null for stdin }
      digest: { type: string, description: "The digest, in hexadecimal" }
    examples:
      - { args: [-a, "256", a b, missing], setup: "echo text >'a b'" }

  --check:
    description: Check files against the digests in lists
    args:
      lists...: { type: path, description: The files that list digests and paths; stdin by default }
      -c, --check: Check instead of computing
      -q, --quiet: Leave out the files that are right
      --ignore-missing: Skip the files that are missing
      --strict: Fail if a list has a malformed line
    other_args:
      -w, --warn: Name each malformed line
    presentation: ["-s, --status"]
    run_to_end: true
    parser: { type: lines, verbatim: true, match: "(?<path>.*): (?<status>OK|FAILED|FAILED open or read)" }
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
      - { args: [-c, list], setup: touch a b; shasum a b >list; echo x >b }
