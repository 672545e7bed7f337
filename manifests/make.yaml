manifest: 1
name: make
description: Build a project's targets by the rules of its Makefile
grammar: { abbreviations: true }
schema_word: taken
target_env: [MAKEFLAGS, MAKEFILES]
outcomes:
  failures: The build has failed for the reasons that are listed, or with -q a target is out of date

groups:
  # The log of a tool that starts programs which we do not know.
  runner:
    effects: non_idempotent
    cardinality: unbounded
    log: runner
    parser: { type: module, module: runners/log, source: merged }
    fields:
      name: &text { type: string, nullable: true, description: The test that has failed }
      status: { <<: *text, enum: [failed, error], description: Whether the test failed or could not run }
      path: { type: path, nullable: true, description: The file }
      line_number: &number { type: integer, nullable: true, description: The line }
      column: { <<: *number, description: The column }
      severity: { <<: *text, enum: [error, warning, note, info, style], description: How bad a diagnostic is }
      code: { <<: *text, description: The compiler's or linter's name for it }
      message: { <<: *text, description: What is wrong }
      notes: { type: array, nullable: true, description: "What the compiler or linter adds: related places, causes and fixes" }
      output: { <<: *text, description: What the test printed }
      package: { <<: *text, description: The package that has the test }
      directory: { type: path, nullable: true, description: "The folder that make was in, if not the working directory" }
    envelope:
      passed: { <<: *number, description: How many tests passed; null if no test run was recognised }
      failed: { <<: *number, description: How many failed }
      skipped: { <<: *number, usual: 0, description: How many were skipped }
    variants:
      - { when: {}, effects: unknown }
      # Servers, watchers and text to be read pass through. The name of a target or a script gives them away, or a flag.
      - when: { operand: '^(?:[\w:-]+[:_-])?(?:console|debug|dev|help|logs|preview|repl|serve|server|shell|start|storybook|watch)(?:[:_-][\w:-]+)?$|^(?:run|up|-w)$|^--(?:help|hot|inspect(?:-brk)?|interactive|serve|ui|watch(?:All)?)(?:=(?!false).*)?$' }
        opaque: true

commands:
  make:
    description: Build targets, whose recipes can do anything. Gives the diagnostics and failed tests in the log, and its end
    use: [runner]
    args:
      targets...:
        description: The targets, if not the first one
        # An assignment such as SHELL=… or CC=… chooses a program to run.
        model_values: '^[^=$]+$'
      -C, --directory DIR: { type: path, description: Work in this folder }
      -j, --jobs[=N]: Run this many recipes at once
      -k, --keep-going: Build all that does not depend on a failed target
      -B, --always-make: Build everything anew
    other_args:
      -f, --file FILE: { type: path, repeat: true, description: Read this Makefile }
      --makefile FILE: { type: path, repeat: true, description: Read this Makefile }
      -I, --include-dir DIR: { type: path, repeat: true, description: Look here for included Makefiles }
      -E, --eval TEXT: Read this as a line of the Makefile
      -e, --environment-overrides: Let the environment win over the Makefile's variables
      -i, --ignore-errors: Go on as if failed recipes had succeeded
      -S, --no-keep-going: Stop at the first failure
      -l, --load-average[=N]: Start no further job above this load
      -O, --output-sync[=TYPE]: Keep the output of each parallel job together
      -o, --old-file FILE: { type: path, repeat: true, description: Take this file for very old }
      -W, --what-if FILE: { type: path, repeat: true, description: Take this file for new }
      -r, --no-builtin-rules: Use no built-in rules
      -R, --no-builtin-variables: Use no built-in variables
      -s, --silent: Do not print recipes
      --quiet: Do not print recipes
      -t, --touch: Touch the targets in place of building them
      -w, --print-directory: Say which folder is entered
      --no-print-directory: Do not say which folder is entered
      --warn-undefined-variables: Warn of a variable without a value
    native: ["-n, --dry-run", --just-print, --recon, "-p, --print-data-base", "-q, --question", -d, "--debug[=FLAGS]", --trace, "-h, --help", "-v, --version"]
    errors:
      - { stderr: '^\S*make: (?:unrecognized|invalid) option.*|^\S*make: option .*', kind: usage }
      - { stderr: '^\S*make: \*\*\* (?:No rule to make target|No targets specified and no makefile|.*: No such file or directory\.  Stop)', kind: not_found }
      - { stderr: '^\S+:\d+: \*\*\* .*Stop\.$|^\S*make: \*\*\* No targets\.', kind: configuration }
      - { exit: 1, when: { flag: --question }, outcome: failures }
      - { exit: 2, outcome: failures }
      - stderr: '^(?<cause>.{1,300})\n\S*make(?:\[\d+\])?: \*\*\* \[(?:.*: )?(?<target>.+)\] '
        kind: tool_failed
        message: "the recipe for {target} failed after: {cause}"
      # What a recipe prints, such as "Connection refused", says nothing of why make failed.
      - { stderr: "", kind: tool_failed }
    brief:
      - { when: { flag: [--silent, --quiet] }, text: true }
    examples:
      - description: A compiler's error explains the failure
        args: []
        setup: |
          echo 'int main(void) { return nope; }' >a.c
          printf 'a: a.c\n\tgcc -o a a.c\n' >Makefile
      - { args: [absent], setup: "echo 'all:' >Makefile" }
