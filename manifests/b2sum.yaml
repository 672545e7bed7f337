manifest: 1
name: b2sum
description: Compute or check BLAKE2b digests
extends: sha256sum

defaults:
  args:
    -l, --length BITS: { type: integer, description: "The digest's length: a multiple of 8, and at most 512" }
  errors:
    - { stderr: "b2sum: invalid length", kind: usage }
