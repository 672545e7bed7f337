manifest: 1
name: shellcheck
description: Find mistakes in shell scripts
imports: [gcc]
grammar: { abbreviations: true }
stdin: ignored
can_prompt: false
outcomes: { problems: ShellCheck has comments on a script }

errors:
  - { exit: 1, outcome: problems }
  - { exit: 2, stderr: ': does not exist \(', kind: not_found }
  - { exit: 2, stderr: ': permission denied \(', kind: permission_denied }
  - { exit: [3, 4], kind: usage }

commands:
  shellcheck:
    description: Check scripts and list the comments on them
    use: [diagnostics]
    effects: read_only
    args:
      paths...: { type: path, required: true, description: The scripts }
      -s, --shell NAME: "The dialect: sh, bash, dash, ksh or busybox"
      -S, --severity LEVEL: { enum: [error, warning, info, style], description: List only comments at least this grave }
      -e, --exclude CODES: Leave out these codes, with commas between them
      -x, --external-sources: Follow `source` into files that are not named
    other_args:
      -i, --include CODES: List only these codes
      -o, --enable CHECKS: Turn on optional checks
      -a, --check-sourced: Comment on sourced files too
      -P, --source-path FOLDERS: Where sourced files are
      --norc: Read no .shellcheckrc
      --rcfile FILE: { type: path, description: The configuration }
      --extended-analysis BOOLEAN: Whether to follow the flow of data
      -W, --wiki-link-count N: How many links to print
      -C, --color[=WHEN]: Whether to use colour
      -f, --format FORMAT: The format of the report
    native: [--list-optional, "-V, --version", --help]
    parser: { type: module, module: diagnostics/shellcheck, source: merged }
    rewrite: diagnostics/shellcheck
    variants:
      - { when: { operand: "^(?:-|/dev/stdin)$" }, stdin: data }
      - { when: { value: { --format: "^(?!tty$)" } }, unparsed: another format is asked for }
    examples:
      - { args: [--shell=sh, /dev/null], publish: true }
      - { args: [a.sh], setup: "printf '#!/bin/sh\\ncd $1\\n' >a.sh" }
