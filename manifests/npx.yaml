manifest: 1
name: npx
description: Run a package's program. A known tool follows its own manifest
schema_word: taken
grammar: { operands_end_flags: true }

# Only these packages are the tools of the same name. `npx grep`, for one, is not grep.
launches:
  flags: [-y, --yes, --no-install, --offline, --prefer-offline, --]
  tools: ["@biomejs/biome", biome, eslint, jest, tsc, vitest]
  folders: [node_modules/.bin]

commands:
  npx:
    description: Run a program, fetching it if need be. It can do anything
    effects: non_idempotent
    cardinality: single
    args:
      arguments...: { model: denied, description: The program and its arguments }
    other_args:
      -y, --yes: Fetch a missing package without asking
    prompts:
      - { match: 'Ok to proceed\?', kind: confirmation, hint: Pass -y to install it }
    variants:
      - { when: {}, effects: unknown, unparsed: the output is that of an unknown program }
    examples:
      - { args: [-c, echo hello], setup: "echo update-notifier=false >.npmrc" }
