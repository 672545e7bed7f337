import { existsSync, readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { BIN } from "../../support/sandbox.js";
import { expectSameAsBare, treeOf } from "../../support/twins.js";
import { countsOf, expectRefused, logOf, named, project, statusesOf, typed } from "./runs.js";

beforeEach(() => needs("pytest"));

const MANY = 'import pytest\n@pytest.mark.parametrize("n", range(400))\ndef test_n(n):\n    assert n != 7\n';
const MIXED = `import pytest, warnings
from library import divide
@pytest.fixture
def broken():
    raise RuntimeError("no database")
@pytest.mark.parametrize("word", ["a b", "c - d"])
def test_word(word):
    assert word != "c - d"
class TestMaps:
    def test_equal(self):
        print("=== printed ===")
        assert {"a": 1, "b": 2} == {"a": 1, "b": 3}
def test_deep():
    divide(0)
def test_fixture(broken): pass
@pytest.mark.skip(reason="later")
def test_skipped(): pass
def test_warns(): warnings.warn("too old", DeprecationWarning)
`;
const mixed = () => project({ "test_a.py": MIXED, "library.py": "def divide(n):\n    return 1 / n\n" });

test("a model reads one failure of 400 tests, and the log has what -v printed", async () => {
  const { stdout, exitCode } = await typed(project({ "test_a.py": MANY }), "pytest -v");
  const json = JSON.parse(stdout);
  expect([exitCode, ...countsOf({ json })]).toEqual([1, 399, 1, 0]);
  expect(json.items).toEqual([
    {
      name: "test_a.py::test_n[7]",
      path: "test_a.py",
      line_number: 4,
      message: "n = 7\ntest_a.py:4: assert n != 7\nassert 7 != 7",
    },
  ]);
  expect(logOf({ json }).match(/PASSED/g)).toHaveLength(399);
});

test.each(["-qq", "-v --color=yes", "--tb=short -rA", "--tb=native"])(
  "the failures are the same with %s, and the counts are those of the JUnit report",
  async (flags) => {
    const box = mixed();
    const result = await box.wrap(`--view brief pytest -- --junitxml=report.xml ${flags}`);
    expect(result.items.map(({ name, line_number }) => [name, line_number]).sort()).toEqual([
      ["test_a.py::TestMaps::test_equal", 12],
      ["test_a.py::test_deep", 14],
      ["test_a.py::test_fixture", 5],
      ["test_a.py::test_word[c - d]", 8],
    ]);
    const report = readFileSync(`${box.cwd}/report.xml`, "utf8");
    const [tests, failures, errors, skipped] = ["tests", "failures", "errors", "skipped"].map((name) =>
      Number(new RegExp(` ${name}="(\\d+)"`).exec(report)?.[1]),
    );
    expect(countsOf(result)).toEqual([tests - failures - errors - skipped, failures + errors, skipped]);
    const equal = named(result, "test_a.py::TestMaps::test_equal");
    expect([equal.output, equal.message]).toEqual(["=== printed ===", expect.stringContaining("{'b': 2} != {'b': 3}")]);
    expect(named(result, "test_a.py::test_deep").message).toMatch(/library.py:2: return 1 \/ n\nZeroDivisionError/);
    expect(result.json.text).toContain("too old");
  },
);

test("a program gets the passed and skipped tests that -v names", async () => {
  const result = await mixed().wrap(["pytest", "--", "-v", "-k", "skipped or word"]);
  expect(statusesOf(result)).toEqual({
    "test_a.py::test_word[a b]": "passed",
    "test_a.py::test_word[c - d]": "failed",
    "test_a.py::test_skipped": "skipped",
  });
  expect(result.json.deselected).toBe(4);
});

test("a doctest keeps what it expected, and a compared path stays whole", async () => {
  const box = project({
    "test_a.py": '"""\n>>> 1 + 1\n3\n"""\nimport os\ndef test_path():\n    raise ValueError(os.path.abspath("x"))\n',
  });
  const { items } = await box.wrap("pytest -- --doctest-modules");
  expect(items[0].message).toContain("Expected:\n    3\nGot:\n    2");
  expect(items[1].message).toContain(`ValueError: ${box.cwd}/x`);
});

test("the coverage table is kept, and too little coverage is no pass", async () => {
  const box = project({ "test_a.py": "def test_a():\n    pass\ndef unused():\n    pass\n" });
  expect((await box.wrap("--view brief pytest -- --cov=.")).json.text).toMatch(/^test_a.py +4 +1 +75%$/m);
  const { error } = await box.wrap("pytest -- --cov=. --cov-fail-under=90");
  expect(error.message).toContain("Required test coverage of 90% not reached");
});

test("a file that cannot be loaded is a failure", async () => {
  const result = await project({ "test_a.py": "import nope\n" }).wrap("pytest --");
  expect(result.exitCode).toBe(1);
  expect(result.items).toMatchObject([{ status: "error", line_number: 1, message: expect.stringContaining("'nope'") }]);
});

test.each([
  ["no tests", {}, "not_found", "no tests ran"],
  ["a broken conftest.py", { "conftest.py": "import nope\n" }, "configuration", "No module named 'nope'"],
  [
    "an exit in the middle",
    { "test_a.py": "import os\ndef test_a(): assert 0\ndef test_b(): os._exit(1)\n" },
    "tool_failed",
    "test_a.py::test_b",
  ],
])("%s is an error with its text", async (_, files, kind, text) => {
  const { error, json } = await project(files).wrap("pytest -- -v");
  expect([error.kind, json.text]).toEqual([kind, expect.stringContaining(text)]);
});

test.each(["pytest -- -v", "make -- test"])("an interrupted run of %s gives what is known", async (call) => {
  needs(call.split(" ")[0]);
  const waits = 'def test_c():\n    open("waiting", "w").close()\n    time.sleep(600)\n';
  const box = project({ "test_a.py": `import time\ndef test_a(): pass\ndef test_b(): assert 0\n${waits}` });
  box.write("Makefile", "test:\n\tpytest -v\n");
  const running = box.run(BIN, ["--view", "brief", ...call.split(" ")]);
  await expect.poll(() => existsSync(`${box.cwd}/waiting`), { timeout: 60_000 }).toBe(true);
  running.kill("SIGTERM");
  const json = JSON.parse((await running).stdout);
  expect(json).toMatchObject({ items: [{ name: "test_a.py::test_b" }], passed: 1, failed: 1, incomplete: true });
});

test("the tests see the caller's environment and arguments", async () => {
  const seen = '{name: os.environ.get(name) for name in ["LANG", "LC_ALL", "COLUMNS", "CI", "NO_COLOR"]}';
  const source = `import os, sys\ndef test_a():\n    print(${seen}, sys.argv[1:], file=open(os.environ["SEEN"], "a"))\n`;
  await expectSameAsBare({
    argv: "pytest -v -x",
    setup: (box) => box.write("test_a.py", source),
    state: ({ cwd }) => treeOf(cwd, (path) => path === "__pycache__"),
  });
});

test("a listing is pytest's own text", async () => {
  const { stdout } = await typed(project({ "test_a.py": MANY }), "pytest --collect-only -q");
  expect(stdout).toMatch(/^test_a.py::test_n\[0\]\n/);
});

test("a model can neither load a plugin nor name a file of arguments", async () => {
  const box = project({});
  await expectRefused(box, "pytest", { tests: ["@arguments"] });
  await expectRefused(box, "pytest", { override_ini: ["addopts=-p plugin"] });
});
