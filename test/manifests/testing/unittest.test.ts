import { beforeEach, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { countsOf, named, project, statusesOf } from "./runs.js";

beforeEach(() => needs("python3"));

const SOURCE = `import unittest
class Sums(unittest.TestCase):
    def test_passes(self): pass
    def test_lists(self):
        "Has a docstring"
        self.assertEqual([1, 2], [1, 3])
    def test_raises(self): 1 / 0
    def test_parts(self):
        for n in range(3):
            with self.subTest(n=n): self.assertEqual(n, 0)
    @unittest.skip("later")
    def test_skipped(self): pass
class Absent(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise unittest.SkipTest("no database")
    def test_one(self): pass
`;

test.each(["python3 -- -m unittest", "unittest -- discover -v"])(
  "%s gives the failures and the counts",
  async (call) => {
    const result = await project({ "test_a.py": SOURCE, "test_b.py": "import nope\n" }).wrap(`--view brief ${call}`);
    expect([result.exitCode, ...countsOf(result)]).toEqual([1, 1, 5, 2]);
    expect(result.items.map(({ name, path, line_number }) => `${name} ${path}:${line_number}`).sort()).toEqual([
      "test_a.Sums.test_lists test_a.py:6",
      "test_a.Sums.test_parts (n=1) test_a.py:10",
      "test_a.Sums.test_parts (n=2) test_a.py:10",
      "test_a.Sums.test_raises test_a.py:7",
      "test_b test_b.py:1",
    ]);
    expect(named(result, "test_a.Sums.test_lists").message).toContain("- [1, 2]\n?     ^\n\n+ [1, 3]");
    expect(named(result, "test_b").message).toContain("No module named 'nope'");
  },
);

test("a record's name runs that test again", async () => {
  const result = await project({ "test_a.py": SOURCE }).wrap("unittest -- -v test_a.Sums.test_passes");
  expect([result.exitCode, statusesOf(result)]).toEqual([0, { "test_a.Sums.test_passes": "passed" }]);
});

test("a run without tests says so", async () => {
  expect((await project({}).wrap("--view brief unittest --")).json.text).toContain("Ran 0 tests");
});
