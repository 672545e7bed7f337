manifest: 1
name: ldd
description: List the shared libraries that programs need
grammar: { operands_end_flags: true }
locale: neutral
stdin: ignored
can_prompt: false
outcomes: { not_dynamic: A file is not a program or library that this system can link dynamically }
errors:
  - { stderr: ": No such file or directory$", kind: not_found }
  - { stderr: "you do not have read permission", kind: permission_denied }
  - { stderr: ": not regular file$|missing file arguments", kind: usage }
  - { stderr: "not a dynamic executable$", outcome: not_dynamic }

commands:
  ldd:
    description: List the libraries that the loader finds for each file, and those that it misses. Use it only on files that you trust
    effects: read_only
    cardinality: unbounded
    args:
      paths...: { type: path, required: true, description: The programs or libraries }
    native: ["-v, --verbose", --help, --version]
    variants:
      - { when: { operand: '\n' }, unparsed: a name has a newline }
    parser:
      type: lines
      verbatim: true
      match:
        - { match: '\t(?<name>.+) => not found', set: { status: not_found } }
        - '\t(?<name>.+?) => (?<path>.*) \((?<address>0x[0-9a-f]+)\)'
        - '\t(?<name>.+) \((?<address>0x[0-9a-f]+)\)'
        - { match: '\tstatically linked', set: { status: statically_linked } }
        - { match: '(?<problem>[^\t].*?: (?<path>.+?): (?:weak )?version `.*. not found \(required by .*\))', set: { status: version_not_found } }
        - { match: '(?<problem>[^\t].*?: (?<path>.+?): no version information available \(required by .*\))', set: { status: no_versions } }
        - { match: '(?<file>[^\t].*):', as: section }
    fields:
      file: { type: path, nullable: true, description: "The file that needs it, if several were named" }
      name: { type: string, nullable: true, description: "The library as it is asked for, or the loader's path" }
      path: { type: path, nullable: true, description: Where it was found. Null for the loader and for the kernel's own library }
      status:
        type: string
        enum: [found, not_found, version_not_found, no_versions, statically_linked]
        default: found
        description: Whether it can be used. A file that needs no library has one record, `statically_linked`
      problem: { type: string, nullable: true, description: The loader's complaint about the library's versions }
      address: { type: string, nullable: true, description: "Where it was loaded, which differs each time" }
    brief:
      - hide: [address]
    examples:
      - { args: [/bin/sh], setup: "", publish: true }
      - { args: [text], setup: echo text >text; chmod +x text }
