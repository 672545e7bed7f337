manifest: 1
name: unittest
description: Run Python tests with the standard library, as python3 -m unittest does
executable: [python3, -m, unittest]
imports: [pytest]
schema_word: path
outcomes:
  tests_failed: A test has failed, or a module of tests could not be loaded

commands:
  unittest:
    use: [test-run]
    description: Run the tests, and give the failures and the counts
    parser: { type: module, module: testing/unittest, source: merged }
    args:
      tests...:
        type: path
        description: Files, or dotted names of modules, classes or tests. With none, or with `discover`, they are searched for
      -k PATTERN: { repeat: true, description: Only the tests whose names match }
      -f, --failfast: Stop at the first failure
      -b, --buffer: Show what a test prints only if it fails
    other_args:
      -v, --verbose: Name each test
      -q, --quiet: Print no progress
      -c, --catch: Finish the current test on Ctrl-C, and report
      --locals: Show the local variables of a failure
      -s, --start-directory DIR: Where `discover` begins
      -p, --pattern PATTERN: The files that `discover` loads
      -t, --top-level-directory DIR: The project's root for `discover`
    native: ["-h, --help", --durations N]
    errors:
      - { exit: 1, outcome: tests_failed }
      - { exit: 5, kind: not_found, message: no tests were found }
      - { exit: 2, stderr: "^.*unittest.*: error: .*", kind: usage }
      - { stderr: "^ImportError: Start directory is not importable.*", kind: not_found }
      - { stderr: "", kind: tool_failed }
    examples:
      - description: A failure and a pass
        args: [-v]
        setup: |
          printf '%s\n' 'import unittest' 'class Sums(unittest.TestCase):' '    def test_one(self): self.assertEqual(1, 1)' \
            '    def test_two(self): self.assertEqual(1 + 1, 3)' >test_a.py
