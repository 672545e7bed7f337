manifest: 1
name: mypy
description: Check the types of Python programs
imports: [gcc]
stdin: ignored
outcomes: { errors: The program has errors }

errors:
  - { stderr: "^mypy: error: Cannot find config file|: error: (?:Error importing plugin|Can't find plugin)", kind: configuration }
  - { stderr: "^mypy: (?:error: )?(?:[Cc]an(?:'t|not) read file .*: No such file|[Cc]an(?:'t|not) find (?:package|module))|^Can't find package|^There are no \\.py\\[i\\] files", kind: not_found }
  - { stderr: "^mypy: error: ", kind: usage }
  # A syntax error, after which mypy cannot go on, gives 2.
  - { exit: 1, outcome: errors }
  - { exit: 2, stderr: '\(errors prevented further checking\)$|  \[syntax\]$', outcome: errors }

prompts:
  - { match: 'Install\? \[yN\]', kind: confirmation, hint: Pass --non-interactive }

commands:
  mypy:
    description: Check types and list the errors. The plugins that the project's configuration names are run
    use: [diagnostics]
    effects: non_idempotent
    args:
      paths...: { type: path, model_values: "^[^@]", description: Files and folders; by default those of the configuration }
      -p, --package NAME: { repeat: true, model_values: '^[\w.]+$', description: Check this package }
      -m, --module NAME: { repeat: true, model_values: '^[\w.]+$', description: Check this module }
      --strict: Turn on all optional checks
      --ignore-missing-imports: Say nothing of imports that cannot be found
      --check-untyped-defs: Check the bodies of functions without annotations
      --python-version VERSION: { model_values: '^[\d.]+$', description: "The version to check for, such as 3.12" }
    other_args:
      -c, --command TEXT: Check this program
      --config-file FILE: { type: path, description: The configuration }
      --exclude PATTERN: Skip the paths that match
      --follow-imports HOW: What to do with imported modules
      --python-executable FILE: { type: path, description: The Python whose packages are used }
      --platform, --always-true, --always-false NAME: What to assume
      --enable-error-code, --disable-error-code, --enable-incomplete-feature NAME: Turn a check on or off
      --cache-dir FOLDER: { type: path, description: Where the cache is }
      --junit-xml FILE: { type: path, description: Also write a report here }
      --install-types: { class: native, stdin: questions, description: Install missing stubs with pip }
      --non-interactive: With --install-types, do not ask
      --disallow-untyped-defs:
        matches: '^--(?:(?:no-)?(?:allow|disallow|warn|strict|implicit|show|hide)-[a-z-]+|(?:no-)?(?:incremental|namespace-packages|explicit-package-bases|site-packages|silence-site-packages|color-output|error-summary|sqlite-cache|check-untyped-defs|local-partial-types|extra-checks|scripts-are-modules|follow-untyped-imports|exclude-gitignore)|tb)$'
        description: This or another switch of the checks or the messages
      --pretty, --no-pretty: Whether to show source excerpts
    native: ["-O, --output FORMAT", "-v, --verbose", "-h, --help", "-V, --version"]
    # The setting `pretty` would break a message's lines at the width of the screen.
    env: { MYPY_FORCE_TERMINAL_WIDTH: "100000" }
    parser: { type: module, module: diagnostics/mypy, source: merged }
    envelope:
      files_checked: { type: integer, nullable: true, description: How many source files were checked }
    variants:
      - { when: { operand: ^@ }, unparsed: a file holds further arguments }
    examples:
      - { args: [--version], publish: true }
      - args: [--no-site-packages, a.py]
        setup: |
          printf 'import nope\ncount: int = "a"\nreveal_type(count)\n' >a.py
