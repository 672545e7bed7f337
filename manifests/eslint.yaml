manifest: 1
name: eslint
description: Find and fix problems in JavaScript
imports: [gcc]
stdin: ignored
outcomes: { problems: "There are errors, or more warnings than --max-warnings allows" }

errors:
  - { exit: 1, outcome: problems }
  - { stderr: '^No files matching the pattern |^You are linting .*, but all of the files .* are ignored', kind: not_found }
  - { stderr: "^Invalid (?:option|value for option)|^Value for '.*' of type .* required|^The --\\S+ option (?:and|requires|is not)", kind: usage }
  - { stderr: "^ESLint couldn't find |^(?:Config|Type)Error: (?:Config |Key \")|^A config(?:uration)? object ", kind: configuration }
  - { stderr: '^\w*Error\b.*(?=(?:\n.*)*?\n +at (?:async )?(?:loadConfigFile|dynamicImportConfig) )', kind: configuration }

commands:
  eslint:
    description: Lint files and list their problems. The project's configuration and plugins are programs, and are run
    use: [diagnostics]
    effects: non_idempotent
    args:
      paths...: { type: path, description: "Files, folders or globs; the working folder by default" }
      --fix: Fix what can be fixed, and list the rest
      --quiet: List only errors
      --max-warnings N: { type: integer, description: Fail when there are more warnings than this }
      --rule RULE: { repeat: true, description: "Set a rule, as in `semi: error`" }
      --ignore-pattern GLOB: { repeat: true, description: Skip these files }
    other_args:
      -c, --config FILE: { type: path, description: The configuration to run }
      --no-config-lookup, --no-eslintrc: Do not look for a configuration
      --ext EXTENSIONS: Also lint files with these extensions
      --global, --env NAMES: Define global variables
      --parser, --plugin NAME: Load this module
      --parser-options OPTIONS: Options for the parser
      --fix-dry-run: Fix in memory only, and list the rest
      --fix-type TYPES: Apply only these kinds of fixes
      --no-ignore: Lint ignored files too
      --ignore-path FILE: { type: path, only_read: true, description: A file with patterns to skip }
      --no-warn-ignored: Do not warn of a named file that is ignored
      --stdin: { stdin: data, description: Lint the text on stdin }
      --stdin-filename NAME: The name of the text on stdin
      --no-inline-config: Let no comment change a rule
      --report-unused-disable-directives: Report comments that disable nothing
      --report-unused-disable-directives-severity, --report-unused-inline-configs LEVEL: How to report needless comments
      --cache, --no-cache: Whether to lint only the files that have changed
      --cache-location, --cache-file PATH: { type: path, description: Where the cache is }
      --cache-strategy KIND: How to tell that a file has changed
      --suppress-all, --prune-suppressions, --pass-on-unpruned-suppressions: Keep the file of suppressed problems
      --suppress-rule RULE: Suppress the present problems of this rule
      --suppressions-location FILE: { type: path, description: The file of suppressed problems }
      --no-error-on-unmatched-pattern, --pass-on-no-patterns: Pass when there is nothing to lint
      --exit-on-fatal-error: Count a file that cannot be parsed as a failure of ESLint
      --concurrency N: How many threads to use
      --flag NAME: Turn on a feature flag
      -f, --format NAME: The formatter
      --color, --no-color: Whether to use colour
      --init: { class: native, requires_tty: Write eslint.config.js yourself, description: Ask for a configuration }
    native: ["-o, --output-file FILE", --print-config FILE, --env-info, --debug, --stats, "-h, --help", "-v, --version"]
    parser: { type: module, module: diagnostics/eslint, source: merged }
    envelope:
      fixable_count: { type: integer, nullable: true, description: How many of the problems --fix may mend }
    variants:
      - { when: { value: { --format: "^(?!stylish$)" } }, unparsed: another formatter is asked for }
    examples:
      - { args: [--no-config-lookup, --no-error-on-unmatched-pattern], setup: "true", publish: true }
      - args: [--no-config-lookup, --rule, "semi: error", --stdin]
        stdin: "let a = 1\n"
