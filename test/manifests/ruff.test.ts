import { beforeEach, expect, test } from "vitest";
import { places, project, writing } from "../support/diagnostics.js";
import { needs } from "../support/needs.js";
import { expectSameAsBare } from "../support/twins.js";

beforeEach(() => needs("ruff"));

const FILES = { "a b.py": "import os\ndef f( ):\n    unused = nope\n", "ruff.toml": 'lint.select = ["F"]\n' };

test.each(["full", "concise", "junit"])("the violations are those of Ruff's JSON (configured: %s)", async (format) => {
  const box = project({ ...FILES, "ruff.toml": `output-format = "${format}"\n${FILES["ruff.toml"]}` });
  const expected = JSON.parse((await box.run("ruff", ["check", "--output-format=json"])).stdout).map(
    ({ location, code }) => ["a b.py", location.row, location.column, code],
  );
  for (const args of ["check", "check --output-format concise"]) {
    const { items, exitCode } = await box.wrap(`ruff -- ${args}`);
    expect([exitCode, places(items)]).toEqual([1, expected]);
    expect(items[0]).toMatchObject({ message: "`os` imported but unused", fixable: true });
  }
});

test.each(["ruff check -n --fix", "ruff format -n", "ruff format -n --check"])(
  "%s does as it does bare",
  async (argv) => {
    const { json } = await expectSameAsBare({ argv, setup: writing(FILES) });
    expect(json.changed).toBe(!argv.endsWith("--check"));
  },
);

test("a syntax error is a finding of both commands", async () => {
  const box = project({ "a.py": "def (\n" });
  for (const args of ["check", "format", "format --check"]) {
    const { items, exitCode } = await box.wrap(`ruff -- ${args}`);
    expect([exitCode, items[0].path, items[0].line_number]).toEqual([1, "a.py", 1]);
  }
});

test("a faulty configuration and a run without files show their text", async () => {
  const { json, error } = await project({ "ruff.toml": "x = [" }).wrap("ruff -- check");
  expect([error.kind, json.text]).toEqual(["configuration", expect.stringContaining("unclosed array")]);
  expect((await project({}).wrap("ruff -- check")).json.text).toContain("No Python files found");
});

test("code and patches stay text", async () => {
  const box = project(FILES);
  expect((await box.wrap("ruff -- format -", { input: "f( )" })).stdout).toBe("f()\n");
  expect((await box.wrap("ruff -- check --fix -", { input: "import os\nn = 1\n" })).stdout).toBe("n = 1\n");
  expect(await box.wrap("--read-only ruff -- format --diff")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/^--- a b.py/),
  });
});
