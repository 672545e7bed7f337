manifest: 1
name: cksum
description: Compute or check CRCs and other digests
extends: sha256sum

defaults:
  args:
    -a, --algorithm NAME:
      description: "The digest: crc (the default), md5, sha1, sha224, sha256, sha384, sha512, blake2b, sm3, bsd or sysv"
  other_args:
    -l, --length BITS: { type: integer, description: The length of a blake2b digest }
  native: [--debug]
  errors:
    - { stderr: "cksum: (?:invalid |--length is only|--check is not supported)", kind: usage }

commands:
  cksum:
    description: Compute the CRC and size, or another digest, of each file
    presentation: [--untagged]
    parser:
      type: lines
      terminator: "\0"
      match:
        - { match: &sum '(?<digest>\d+) +\d+(?: (?<path>.*))?', set: { algorithm: BSD }, when: { value: { --algorithm: ^bsd$ } } }
        - { match: *sum, set: { algorithm: SYSV }, when: { value: { --algorithm: ^sysv$ } } }
        - { match: '(?<digest>\d+) (?<size_bytes>\d+)(?: (?<path>.*))?', set: { algorithm: CRC } }
        - '(?<algorithm>[\w-]+) \((?<path>.*)\) = (?<digest>[0-9a-f]+)'
      given: { path: { operand: echoed } }
    fields:
      digest: { type: string, description: "The digest: decimal for crc, bsd and sysv, and otherwise hexadecimal" }
      algorithm: { type: string, decode: lowercase, usual: crc, description: Which digest it is }
      size_bytes: { type: size, nullable: true, description: "With crc, the file's length" }
    examples:
      - { args: [-a, sha1], stdin: "text\n" }
