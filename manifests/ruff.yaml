manifest: 1
name: ruff
description: Lint and format Python
imports: [gcc]
stdin: ignored
can_prompt: false
outcomes: { problems: "There are violations, or files that are not formatted" }

global:
  native: ["-h, --help", "-V, --version"]

errors:
  - { stderr: '^error: (?:unexpected argument|invalid value|unrecognized subcommand|a value is required|the argument )|^  Cause: Unknown rule selector .* from the CLI', kind: usage }
  - { stderr: '^  Cause: (?:Failed to (?:load|parse)|Unknown rule selector|Required version)', kind: configuration }
  - { exit: 1, outcome: problems }
  # The formatter exits with 2 for a file with a syntax error.
  - { exit: 2, stderr: '^error: Failed to parse |^invalid-syntax: |: invalid-syntax: ', outcome: problems }

groups:
  reading-files:
    use: [diagnostics]
    effects: idempotent
    args:
      paths...: { type: path, description: Files and folders; the working folder by default }
      --exclude GLOBS: Skip these files
      --line-length N: { type: integer, description: The longest line }
      --target-version VERSION: The oldest Python to support, such as py310
    other_args:
      --config SETTING: { repeat: true, description: "A configuration file, or one setting in TOML" }
      --isolated: Read no configuration file
      --extend-exclude GLOBS: Skip these files too
      --preview, --no-preview: Whether to use unstable rules and styles
      --respect-gitignore, --no-respect-gitignore: Whether to skip what git ignores
      --force-exclude, --no-force-exclude: Whether to skip excluded files that are named
      --extension MAPPING: The language of files with an extension
      -n, --no-cache: Use no cache
      --cache-dir FOLDER: { type: path, description: Where the cache is }
      --stdin-filename NAME: { stdin: data, description: "Read stdin, as the file of this name" }
      --output-format FORMAT: The format of the report
      --color WHEN: Whether to use colour
      -q, --quiet: Print only the diagnostics
      --diff: { class: native, description: "Print the changes as a patch, and make none" }
    native: ["-v, --verbose", "-s, --silent", "-h, --help"]
    parser: { type: module, module: diagnostics/ruff, source: merged }
    variants:
      - { when: { operand: ^-$ }, stdin: data }
      - { when: { value: { --output-format: "^(?!(?:full|concise)$)" } }, unparsed: another format is asked for }

x-script: &script printf 'import os\nprint( nope )\n' >a.py

commands:
  version:
    description: Give Ruff's version
    effects: read_only
    cardinality: single
    examples:
      - { args: [version], publish: true }

  check:
    description: Lint files and list their violations. A project's settings can turn --fix on
    use: [reading-files]
    args:
      --fix: Apply the safe fixes, and list the rest
      --unsafe-fixes: Count the fixes that may change what the code does too
      --select CODES: Use only these rules, with commas between them
      --extend-select CODES: Use these rules too
      --ignore CODES: Leave out these rules
    other_args:
      -w, --watch: Check again whenever a file changes
      --no-fix: Apply no fixes
      --fix-only: Apply the fixes, and list nothing
      --no-fix-only: List what is left after fixing
      --no-unsafe-fixes: Count only the safe fixes
      --show-fixes, --no-show-fixes: Whether to say what was fixed
      --extend-ignore, --fixable, --unfixable, --extend-fixable CODES: Further choices of rules
      --per-file-ignores, --extend-per-file-ignores MAPPING: The rules to leave out in some files
      --ignore-noqa: Ignore the noqa comments
      -e, --exit-zero: Pass although there are violations
      --exit-non-zero-on-fix: Fail when a file was fixed
      -o, --output-file FILE: { class: native, type: path, description: Write the report here }
    native: [--statistics, --show-files, --show-settings, "--add-noqa[=REASON]", "--add-ignore[=REASON]"]
    envelope:
      fixed: { type: integer, nullable: true, description: How many violations were fixed }
    brief:
      - add: [fixable]
    rewrite: diagnostics/ruff
    variants:
      - { when: { flag: --diff, no_flag: [--output-file, --add-noqa, --add-ignore] }, effects: read_only }
      - { when: { flag: --watch }, opaque: true }
      # The mended text goes to stdout.
      - { when: { flag: [--fix, --fix-only], operand: ^-$ }, opaque: true }
      - { when: { flag: [--fix, --fix-only], value: { --stdin-filename: "" } }, opaque: true }
    examples:
      - { args: [check, --select, F, a.py], setup: *script }
      - { args: [check, --select, F, --fix, a.py], setup: *script }

  format:
    description: Format files, or with --check list those that are not formatted
    use: [reading-files]
    args:
      --check: Change nothing, and list the files that would change
    other_args:
      --range RANGE: Format only these lines
      --exit-non-zero-on-format: Fail when a file was changed
    changed: { if: '^\d+ files? reformatted' }
    variants:
      - { when: { flag: [--check, --diff] }, effects: read_only }
      - { when: { flag: --quiet }, unparsed: a quiet call does not say what it has changed }
      - { when: { operand: ^-$ }, effects: read_only, opaque: true }
      - { when: { flag: --stdin-filename }, effects: read_only, opaque: true }
    examples:
      - { args: [format, --check, a.py], setup: *script }
      - { args: [format, a.py], setup: *script }
