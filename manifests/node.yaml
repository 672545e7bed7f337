manifest: 1
name: node
description: Run JavaScript tests with Node's own runner. Any other use of node is left alone
imports: [pytest]
toolchain: true
shim_when: [--test]
schema_word: taken
grammar: { clusters: false, operands_end_flags: true }
outcomes:
  tests_failed: A test has failed, or a file of tests could not be loaded

commands:
  --test:
    use: [test-run]
    description: Run the tests, and give the failures and the counts
    parser: { type: module, module: testing/node, source: merged }
    args:
      --test: Run the test runner
      files...: { type: path, description: "The files of tests. With none, they are searched for" }
      --test-name-pattern PATTERN: { repeat: true, description: Only the tests whose names match }
      --test-only: Only the tests that are marked `only`
      --test-timeout MILLISECONDS: { type: integer, description: The time for each test }
      --experimental-test-coverage: Measure the coverage
    other_args:
      --test-reporter NAME: { enum: [spec, tap], description: How the run is printed }
      --test-skip-pattern PATTERN: { repeat: true, description: Leave out the tests whose names match }
      --test-concurrency N: How many files run at once
      --test-shard PART: Only this part of the files, such as 1/3
      --test-force-exit: Exit although something is still open
      --test-update-snapshots: Write the snapshots anew
      --test-coverage-include PATTERN: { repeat: true, description: The files whose coverage is measured }
      --test-coverage-exclude PATTERN: { repeat: true, description: The files whose coverage is not measured }
      --import MODULE: { repeat: true, description: Import this module first }
      -r, --require MODULE: { repeat: true, description: Require this module first }
      --loader, --experimental-loader MODULE: { repeat: true, description: Load modules through this one }
      -C, --conditions NAME: { repeat: true, description: A condition for packages' exports }
      --env-file FILE: { repeat: true, description: Read variables from this file }
      --enable-source-maps: Use source maps in stacks
      --experimental-strip-types: Run TypeScript
      --experimental-transform-types: Run TypeScript that has enums or namespaces
      --experimental-vm-modules: Allow ES modules in `vm`
      --experimental-test-module-mocks: Allow modules to be mocked
      --no-warnings: Print no warnings
      --trace-warnings: Print the stack of a warning
      --expose-gc: Offer the function `gc`
    # Watchers and debuggers are the tool's own text.
    native: [--watch, "--inspect[=ADDRESS]", "--inspect-brk[=ADDRESS]"]
    errors:
      - { exit: 1, outcome: tests_failed }
      - { stderr: "^Could not find .*", kind: not_found }
      - { exit: 9, kind: usage }
      - { stderr: "", kind: tool_failed }
    examples:
      - description: A failure and a pass
        args: [--test]
        setup: |
          printf '%s\n' 'const test = require("node:test");' 'test("one", () => {});' \
            'test("two", () => require("node:assert").strictEqual(1 + 1, 3));' >a.test.js
