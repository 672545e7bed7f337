manifest: 1
name: lsb_release
description: Name the Linux distribution
locale: neutral
stdin: ignored
can_prompt: false
schema_word: free

x-text: &text { type: string, null_if: [n/a] }

commands:
  lsb_release:
    description: Show the distribution's name and release. What the flags do not ask for is null
    effects: read_only
    cardinality: single
    args:
      -a, --all: Give everything
      -i, --id: Give the distributor
      -d, --description: Give the description
      -r, --release: Give the release
      -c, --codename: Give the code name
    native: ["-s, --short", "-v, --version", "-h, --help"]
    variants:
      - { when: { no_flag: [-a, -i, -d, -r, -c] }, unparsed: nothing is asked for }
    parser: { type: key-value }
    fields:
      distributor: { <<: *text, from: Distributor ID, description: "Such as Debian or Ubuntu" }
      description: { <<: *text, from: Description, description: The distribution's full name }
      release: { <<: *text, from: Release, description: "Its number, such as 12 or 24.04" }
      codename: { <<: *text, from: Codename, description: "Its code name, such as bookworm" }
      lsb_modules: { <<: *text, from: LSB Version, description: "The LSB modules that it supports, with colons between them" }
    examples:
      - { args: [--all], publish: true }
