manifest: 1
name: jest
description: Run JavaScript tests
imports: [pytest]
grammar: { negation: true }
outcomes:
  tests_failed: A test has failed, or a file of tests could not be loaded

commands:
  jest:
    use: [test-run]
    description: Run the tests, and give the failures and the counts
    parser: { type: module, module: testing/jest, source: merged }
    args:
      patterns...: { type: path, description: Only the files whose paths match one of these }
      -t, --testNamePattern PATTERN: Only the tests whose names match
      -f, --onlyFailures: Only the files that failed last time
      -o, --onlyChanged: Only the tests of files that have changed since the last commit
      -u, --updateSnapshot: Write the snapshots anew
      --coverage[=BOOLEAN]: Measure the coverage
    other_args:
      --verbose[=BOOLEAN]: Name each test
      --silent[=BOOLEAN]: Drop what the tests print
      --colors, --color[=BOOLEAN]: Use colour
      --noStackTrace: Print no stacks
      -e, --expand: Print differences whole
      -b, --bail[=N]: Stop after this many files have failed
      --ci: Write no new snapshots
      -i, --runInBand: Run in one process
      -w, --maxWorkers N: Run in this many processes
      --testTimeout MILLISECONDS: The time for each test
      --testPathPattern, --testPathPatterns PATTERN: { repeat: true, description: Only the files whose paths match }
      --testPathIgnorePatterns PATTERN: { repeat: true, description: Leave out the files whose paths match }
      --runTestsByPath: Take the operands as exact paths
      --findRelatedTests: Take the operands as source files, and run their tests
      --changedSince REVISION: Only the tests of files that have changed since then
      --selectProjects NAME: { repeat: true, description: Only this project }
      --shard PART: Only this part of the files, such as 1/3
      --passWithNoTests: Succeed if there are no tests
      --forceExit: Exit although something is still open
      --detectOpenHandles: Report what keeps Jest from exiting
      --cache: Use the cache
      --watchman: Use Watchman to find files
      --watchAll[=BOOLEAN]: Run again whenever a file changes
      --watch[=BOOLEAN]: Run again whenever a changed file has tests
      -c, --config CONFIG: The configuration
      --rootDir DIR: The project's root
      --env, --testEnvironment NAME: The environment of the tests
      --collectCoverage[=BOOLEAN]: Measure the coverage
      --collectCoverageFrom PATTERN: { repeat: true, description: The files whose coverage is measured }
      --coverageReporters NAME: { repeat: true, description: How coverage is reported }
      --coverageDirectory DIR: Where coverage is written
    # Listings and other reporters are the tool's own text.
    native:
      - -h, --help
      - -v, --version
      - --json
      - --reporters NAME
      - --listTests
      - --showConfig
      - --clearCache
      - --debug
    rewrite: testing/watching
    errors:
      - { stderr: "^● Unrecognized CLI Parameter", kind: usage }
      - { exit: 1, outcome: tests_failed }
      - { stdout: "^No tests found", kind: not_found, message: no tests were found }
      - { stderr: "● Validation Error|Could not find a config file.*|Can't find a root directory.*", kind: configuration }
      - { stdout: "^Jest: .*coverage threshold.*", kind: tool_failed }
      - { stderr: "", kind: tool_failed }
    examples:
      - description: A failure and a pass
        args: [--verbose]
        setup: |
          echo '{}' >package.json
          printf '%s\n' 'test("one", () => expect(1).toBe(1));' 'test("two", () => expect(1 + 1).toBe(3));' >a.test.js
