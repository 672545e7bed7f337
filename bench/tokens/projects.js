// The projects that bench/tokens/builds.js runs. Each has 400 tests of which three fail, or a few faulty files.
const TESTS = 400;
const FAILING = [7, 150, 333];

const numbers = (count) => Array.from({ length: count }, (_, n) => n);
const expected = (n) => (FAILING.includes(n) ? 2 * n + 1 : 2 * n);

/** Ten files of forty tests. `test` writes one that doubles `n`, and `head` and `tail` surround them. */
function testFiles(name, head, test, tail = "") {
  const perFile = TESTS / 10;
  const tests = (file) => numbers(perFile).map((at) => test(file * perFile + at, expected(file * perFile + at)));
  return Object.fromEntries(numbers(10).map((file) => [name(file), [head, ...tests(file), tail].join("\n")]));
}

const faultyFiles = (name, source) => Object.fromEntries(numbers(5).map((n) => [name(n), source(n)]));

const PYTHON = { "sums.py": "def double(n):\n    return 2 * n\n" };
const JAVASCRIPT = { "package.json": "{}", "sums.js": "exports.double = (n) => 2 * n;\n" };
const GO = { "go.mod": "module example.test/sums\ngo 1.21\n" };
const CARGO = { "Cargo.toml": '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n' };

export const withExpect = (head) =>
  testFiles(
    (file) => `part${file}.test.js`,
    head,
    (n, twice) => `test("doubles ${n}", () => {\n  expect(double(${n})).toBe(${twice});\n});`,
  );

export const withNodeTest = (source) =>
  testFiles(
    (file) => `part${file}.test.js`,
    `const test = require("node:test");\nconst assert = require("node:assert");\nconst { double } = require("${source}");`,
    (n, twice) => `test("doubles ${n}", () => {\n  assert.strictEqual(double(${n}), ${twice});\n});`,
  );

/** `line` is the default call, and `verbose` the one that names every test. */
export const PROJECTS = [
  {
    line: "pytest",
    verbose: "pytest -v",
    files: {
      ...PYTHON,
      ...testFiles(
        (file) => `test_part${file}.py`,
        "from sums import double",
        (n, twice) => `def test_doubles_${n}():\n    assert double(${n}) == ${twice}\n`,
      ),
    },
  },
  {
    line: "python3 -m unittest",
    verbose: "python3 -m unittest -v",
    files: {
      ...PYTHON,
      ...testFiles(
        (file) => `test_part${file}.py`,
        "import unittest\nfrom sums import double\nclass Sums(unittest.TestCase):",
        (n, twice) => `    def test_doubles_${n}(self):\n        self.assertEqual(double(${n}), ${twice})\n`,
      ),
    },
  },
  {
    line: "jest",
    verbose: "jest --verbose",
    files: { ...JAVASCRIPT, ...withExpect('const { double } = require("./sums.js");') },
  },
  {
    line: "vitest run --globals --no-color",
    verbose: "vitest run --globals --no-color --reporter=verbose",
    files: { ...JAVASCRIPT, ...withExpect('import { double } from "./sums.js";') },
  },
  {
    line: "node --test",
    verbose: "node --test --test-reporter=spec",
    files: { ...JAVASCRIPT, ...withNodeTest("./sums.js") },
  },
  {
    line: "go test ./...",
    verbose: "go test -v ./...",
    files: {
      ...GO,
      "sums.go": "package sums\nfunc Double(n int) int { return 2 * n }\n",
      ...testFiles(
        (file) => `part${file}_test.go`,
        'package sums\nimport "testing"',
        (n, twice) =>
          `func TestDoubles${n}(t *testing.T) {\n\tif got := Double(${n}); got != ${twice} {\n\t\tt.Errorf("got %d, want ${twice}", got)\n\t}\n}`,
      ),
    },
  },
  {
    line: "cargo test -q",
    verbose: "cargo test",
    files: {
      ...CARGO,
      "src/lib.rs": `pub fn double(n: u32) -> u32 { 2 * n }\n${numbers(10)
        .map((file) => `#[cfg(test)] mod part${file};`)
        .join("\n")}`,
      ...testFiles(
        (file) => `src/part${file}.rs`,
        "use crate::double;",
        (n, twice) => `#[test]\nfn doubles_${n}() {\n    assert_eq!(double(${n}), ${twice});\n}`,
      ),
    },
  },
  {
    line: "go build ./...",
    files: {
      ...GO,
      ...faultyFiles(
        (n) => `f${n}.go`,
        (n) => `package sums\nfunc F${n}() int { return "text" }\n`,
      ),
    },
  },
  {
    line: "go vet ./...",
    files: {
      ...GO,
      ...faultyFiles(
        (n) => `f${n}.go`,
        (n) => `package sums\nfunc F${n}(n int) { n = n }\n`,
      ),
    },
  },
  ...[
    ["cargo check", (n) => `pub fn f${n}() -> u32 {\n    "text"\n}\n`],
    ["cargo clippy", (n) => `pub fn f${n}() -> u32 {\n    return 1;\n}\n`],
  ].map(([line, source]) => ({ line, files: { ...CARGO, "src/lib.rs": numbers(5).map(source).join("") } })),
  {
    line: "tsc --noEmit *.ts",
    files: faultyFiles(
      (n) => `f${n}.ts`,
      (n) => `export const n${n}: number = "text";\n`,
    ),
  },
  {
    line: "eslint",
    files: {
      "eslint.config.mjs": 'export default [{ rules: { "no-unused-vars": "error" } }];',
      ...faultyFiles(
        (n) => `f${n}.js`,
        (n) => `const unused${n} = 1;\n`,
      ),
    },
  },
  {
    line: "biome lint",
    files: faultyFiles(
      (n) => `f${n}.js`,
      () => "debugger;\n",
    ),
  },
  {
    line: "ruff check",
    files: faultyFiles(
      (n) => `f${n}.py`,
      () => "import os\n",
    ),
  },
  {
    line: "mypy .",
    files: faultyFiles(
      (n) => `f${n}.py`,
      () => 'n: int = "text"\n',
    ),
  },
  {
    line: "shellcheck *.sh",
    files: faultyFiles(
      (n) => `f${n}.sh`,
      () => "#!/bin/sh\nrm $1\n",
    ),
  },
  {
    line: "gcc -c *.c",
    files: faultyFiles(
      (n) => `f${n}.c`,
      (n) => `int f${n}(void) {\n  return nope;\n}\n`,
    ),
  },
];
