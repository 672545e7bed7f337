manifest: 1
name: vitest
description: Run JavaScript tests with Vite
imports: [pytest]
grammar: { negation: true }
outcomes:
  tests_failed: A test has failed, or a file of tests could not be loaded

commands:
  vitest:
    use: [test-run]
    description: Run the tests once, and give the failures and the counts
    parser: { type: module, module: testing/vitest, source: merged }
    args:
      filters...:
        type: path
        model_values: "^(?!(?:watch|dev|bench|init|list|complete)$)"
        description: Only the files whose paths hold one of these. A first word `run` means nothing more
      -t, --testNamePattern PATTERN: Only the tests whose names match
      --project NAME: { repeat: true, description: Only this project of a workspace }
      --bail N: { type: integer, description: Stop after this many failures }
      -u, --update: Write the snapshots anew
      --coverage: Measure the coverage
    other_args:
      --run: Run once
      -w, --watch[=BOOLEAN]: Run again whenever a file changes
      --reporter NAME: { enum: [default, verbose, dot, basic, agent, minimal], description: How the run is printed }
      --silent[=WHEN]: Drop what the tests print
      --color: Use colour
      --hideSkippedTests: Name no skipped tests
      --changed[=REVISION]: Only the tests of files that have changed
      --exclude PATTERN: { repeat: true, description: Leave out these files }
      --shard PART: Only this part of the files, such as 1/3
      --passWithNoTests: Succeed if there are no tests
      --allowOnly: Allow tests that are marked `only`
      --retry N: How often a failing test is tried again
      --testTimeout, --test-timeout MILLISECONDS: The time for each test
      --hookTimeout MILLISECONDS: The time for each hook
      --globals: Make `test` and `expect` global
      --environment NAME: The environment of the tests
      --pool NAME: What the tests run in
      --maxWorkers N: Run in this many workers
      --fileParallelism, --file-parallelism: Run files side by side
      --isolate: Give each file an environment of its own
      --cache: Use the cache
      --typecheck: Run the type tests too
      -c, --config FILE: The configuration
      -r, --root DIR: The project's root
      --dir DIR: Where tests are searched for
      --mode MODE: Vite's mode
      --coverage.SETTING: { matches: '^--coverage\.\w+(?:\.\w+)*(?:=.*)?$', description: A setting of the coverage }
    # The user interface, the browser and debuggers are the tool's own text.
    native: ["-h, --help", "-v, --version", --ui, --open, --standalone, --inspect, --inspect-brk]
    variants:
      # Vitest would watch if its stdin were a terminal, and the summary would never come.
      - { when: { no_flag: [--run, --watch] }, append: [--run] }
      - { when: { operand: "^(?:watch|dev|bench|init|list|complete)$" }, unparsed: this command is no single run of the tests }
    rewrite: testing/watching
    errors:
      - { stderr: "^CACError: .*", kind: usage }
      - { exit: 1, outcome: tests_failed }
      - { stderr: "No test files found, exiting", kind: not_found, message: no tests were found }
      - { stderr: "failed to load config from .*|MISSING DEPENDENCY.*|Startup Error", kind: configuration }
      - { stderr: "^ERROR: Coverage for .*", kind: tool_failed }
      - { stderr: "", kind: tool_failed }
    examples:
      - description: A failure and a pass
        args: [run, --globals]
        setup: |
          printf '%s\n' 'test("one", () => expect(1).toBe(1));' 'test("two", () => expect(1 + 1).toBe(3));' >a.test.js
