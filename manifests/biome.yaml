manifest: 1
name: biome
description: Lint and format web projects
imports: [gcc]
stdin: ignored
can_prompt: false
outcomes: { problems: "There are errors, or warnings with --error-on-warnings" }

global:
  native: ["-h, --help", "-V, --version"]

errors:
  - { stderr: "^Error: (?:`|expected |no such |couldn't parse )|(?<=^flags/invalid ━+\\s+. )\\S", kind: usage }
  - { stderr: "(?<=^(?:configuration|.* deserialize) ━+\\s+[×✖] )\\S.*(?=[^]*^configuration ━|[^━]*(?![^]))", kind: configuration }
  - { stderr: "^  . No files were processed in the specified paths", kind: not_found }
  - { exit: 1, outcome: problems }

groups:
  checking:
    use: [diagnostics]
    effects: read_only
    args:
      paths...: { type: path, description: Files and folders; the working folder by default }
      --max-diagnostics N: How many to list, or `none` for all; 20 by default
      --diagnostic-level LEVEL: { enum: [info, warn, error], description: List only those at least this grave }
      --error-on-warnings: Fail for warnings too
      --changed: Only the files that differ from the default branch
    other_args:
      --since REF: With --changed, the branch to compare with
      --staged: Only the staged files
      --config-path PATH: { type: path, only_read: true, description: The configuration }
      --colors WHEN: Whether to use colour
      --skip-parse-errors: Skip the files with syntax errors
      --no-errors-on-unmatched: Pass when there is no file to check
      --threads N: How many threads to use
      --linter-enabled VALUE:
        matches: '^--(?:(?:javascript|json|css|graphql|grit|html|md|yaml|vcs|files|indent|line|bracket|trailing|jsx|quote|formatter|assist)-[a-z-]+|semicolons|arrow-parentheses|attribute-position|delimiter-spacing|expand|enforce-assist|format-with-errors|use-editorconfig)=(.*)$'
        description: This or another setting, in place of the configuration's
      --stdin-file-path NAME: { class: native, stdin: data, description: Read the text on stdin and print it as mended }
      --reporter-file FILE: { class: native, type: path, effects: idempotent, description: Write the report here }
    native: [--reporter NAME, --verbose, --profile-rules, "-h, --help"]
    parser: { type: module, module: diagnostics/biome, source: merged }
    envelope:
      files_checked: { type: integer, nullable: true, description: How many files were read }
      files_fixed: { type: integer, nullable: true, description: How many files were changed }
    variants:
      - { when: { flag: --stdin-file-path }, opaque: true }
  writing:
    args:
      --write, --fix: { effects: idempotent, description: "Format, and apply the safe fixes" }
    other_args:
      --watch: Check again whenever a file changes
    variants:
      - { when: { flag: --watch }, opaque: true }
  choosing-rules:
    args:
      --only RULE: { repeat: true, description: Run only this rule or group }
      --skip RULE: { repeat: true, description: Leave out this rule or group }
  fixing:
    use: [writing]
    args:
      --unsafe: With --write, apply the unsafe fixes too

x-script: &script printf 'let a = 1\nif (a == 2) {\n}\n' >a.js

commands:
  version:
    description: Give the versions of Biome and of its server
    effects: read_only
    cardinality: single
    examples:
      - { args: [version], publish: true }

  check:
    description: Lint, and check the formatting and the order of imports. Excerpts and differences are only in full_output
    use: [checking, choosing-rules, fixing]
    examples:
      - { args: [check, a.js], setup: *script }

  lint:
    description: Lint files and list their problems
    use: [checking, choosing-rules, fixing]
    other_args:
      --suppress: { effects: idempotent, description: Add a comment that suppresses each problem }
      --reason TEXT: The reason in those comments
    examples:
      - { args: [lint, a.js], setup: *script }

  format:
    description: List the files that are not formatted, or format them with --write
    use: [checking, writing]
    examples:
      - { args: [format, --write, a.js], setup: *script }

  ci:
    description: Check as `check` does, and never change a file
    use: [checking, choosing-rules]
    # Unlike the other commands, this one colours what it writes to a pipe.
    variants:
      - { when: { no_flag: --colors }, add: [--colors=off] }
    examples:
      - { args: [ci, a.js], setup: *script }
