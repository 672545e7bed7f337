manifest: 1
name: pytest
description: Run Python tests
outcomes:
  tests_failed: A test has failed, or a file of tests could not be loaded

groups:
  # What every test runner gives. No flag is added or dropped, so the log is the one that the caller's flags ask for.
  test-run:
    effects: non_idempotent
    cardinality: unbounded
    everyday: true
    log: summary
    fields:
      name: { type: string, description: The test. For an error outside any test it is the file or the package }
      status:
        type: string
        enum: [passed, failed, error, skipped]
        usual: failed
        description: Tests that passed or were skipped are records only where the log names them, as it does with -v
      path: { type: path, nullable: true, description: The test's file }
      line_number: { type: integer, nullable: true, description: The line of that file at which it failed }
      message: { type: string, nullable: true, description: "The assertion, the difference and the project's own frames" }
      output: { type: string, nullable: true, description: "What the test printed, where the runner captures that" }
    envelope:
      passed: { type: integer, nullable: true, description: Null if the log does not say }
      failed: { type: integer, nullable: true, description: Errors count as failures }
      skipped: { type: integer, nullable: true, description: Tests that are still to do or known to fail count as skipped }
    brief:
      - items: { status: [failed, error] }

commands:
  pytest:
    use: [test-run]
    description: Run the tests, and give the failures and the counts
    parser: { type: module, module: testing/pytest, source: merged }
    envelope:
      deselected: { type: integer, nullable: true, usual: 0, description: The tests that a filter has left out }
    args:
      tests...:
        type: path
        # pytest reads further arguments from a file whose name follows an @.
        model_values: "^[^@]"
        description: Files, folders or node ids such as test_a.py::test_one
      -k EXPRESSION: Only the tests whose names match
      -m MARKERS: Only the tests with these markers
      -x, --exitfirst: Stop at the first failure
      --maxfail N: { type: integer, description: Stop after this many failures }
      --lf, --last-failed: Only the tests that failed last time
      -s: Let the tests print, without capturing it
      -l, --showlocals: Show the local variables of a failure
      --cov[=SOURCE]: { repeat: true, description: Measure the coverage of this package or folder }
    other_args:
      -v, --verbose: Name each test, and show longer differences
      -q, --quiet: Print less
      -r CHARS: Which results the short summary lists
      --tb STYLE: { enum: [auto, long, short, line, native, "no"], description: How tracebacks are printed }
      --color WHEN: When to use colour
      --no-header: Print no header
      --no-summary: Print no summary
      --no-showlocals: Show no local variables
      --capture METHOD: How output is captured
      --show-capture WHAT: Which captured output a failure shows
      --disable-warnings, --disable-pytest-warnings: Print no summary of warnings
      -W, --pythonwarnings FILTER: { repeat: true, description: A filter for warnings }
      --durations N: List the slowest tests
      --durations-min SECONDS: The least time of a listed test
      --log-level LEVEL: The least level of captured log messages
      --ff, --failed-first: Begin with the tests that failed last time
      --nf, --new-first: Begin with the newest files
      --sw, --stepwise: Stop at a failure, and go on from there next time
      --cache-clear: Forget the last run
      --runxfail: Treat expected failures as ordinary tests
      --ignore PATH: { repeat: true, description: Leave out this path }
      --ignore-glob PATTERN: { repeat: true, description: Leave out these paths }
      --deselect PREFIX: { repeat: true, description: Leave out the tests whose node id begins so }
      --continue-on-collection-errors: Run the other tests if a file cannot be loaded
      --doctest-modules: Run the examples in docstrings too
      --pyargs: Take the operands as packages
      --import-mode MODE: How files of tests are imported
      --noconftest: Load no conftest.py
      --strict-markers: Fail on an unknown marker
      --strict-config: Fail on an unknown setting
      -p PLUGIN: { repeat: true, description: "Load a plugin, or with no:NAME leave it out" }
      -c, --config-file FILE: The configuration
      -o, --override-ini SETTING: { repeat: true, description: Override a setting }
      --rootdir DIR: The project's root
      --basetemp DIR: The folder for temporary files, which is emptied first
      --junitxml, --junit-xml FILE: Write a JUnit report too
      --cov-report TYPE: { repeat: true, description: How coverage is reported }
      --cov-fail-under PERCENT: Fail below this coverage
      --cov-config FILE: The configuration for coverage
      --cov-branch: Measure branches too
      --cov-append: Add to the last measurement
      --no-cov: Measure no coverage
      -n, --numprocesses N: Run in this many processes, with pytest-xdist
      --dist MODE: How pytest-xdist shares the tests out
      --timeout SECONDS: The time for each test, with pytest-timeout
      --asyncio-mode MODE: How pytest-asyncio finds its tests
    # Listings, debuggers, watchers and live logs are the tool's own text.
    native:
      - -h, --help
      - -V, --version
      - --co, --collect-only
      - --fixtures
      - --markers
      - --setup-show
      - --full-trace
      - --pdb
      - --trace
      - -f, --looponfail
      - --log-cli-level LEVEL
    reserved: [--output]
    errors:
      - { exit: 1, outcome: tests_failed }
      - { exit: 2, stdout: 'Interrupted: \d+ errors? during collection', outcome: tests_failed }
      - { exit: 5, kind: not_found, message: no tests were found }
      - { exit: 4, stderr: "^ERROR: (?:file or directory )?not found.*", kind: not_found }
      - { exit: 4, stderr: "^\\S+: error: .*|^ERROR: Wrong expression.*", kind: usage }
      - { exit: 4, kind: configuration }
      - { stdout: "Required test coverage .* not reached.*|^Fatal Python error: .*", kind: tool_failed }
      # What a test prints must not be taken for one of the C library's messages.
      - { stderr: "", kind: tool_failed }
    examples:
      - description: One failure among many tests
        args: [-q, test_a.py]
        setup: |
          printf '%s\n' 'import pytest' '@pytest.mark.parametrize("n", range(20))' 'def test_n(n):' '    assert n != 7' >test_a.py
      - { description: No tests, args: [-q], setup: "true" }
