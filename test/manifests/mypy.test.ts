import { beforeEach, expect, test } from "vitest";
import { project } from "../support/diagnostics.js";
import { needs } from "../support/needs.js";

beforeEach(() => needs("mypy"));

test("errors keep their notes, though the configuration asks for pretty messages", async () => {
  const source = 'import nope\ncount: int = "a"\nreveal_type(count)\n';
  const box = project({ "a.py": source, "mypy.ini": "[mypy]\npretty = True\nshow_column_numbers = True\n" });
  const { items, json, exitCode } = await box.wrap("mypy -- --no-site-packages --warn-unused-ignores a.py");
  expect([exitCode, json.files_checked, json.text]).toEqual([1, 1, undefined]);
  expect(items).toMatchObject([
    { line_number: 1, severity: "error", message: expect.stringMatching(/"nope"\nSee https/) },
    { path: "a.py", line_number: 2, column: 14, code: "assignment" },
    { line_number: 3, severity: "note", message: expect.stringContaining("Revealed type") },
  ]);
});

test("a syntax error is a finding, and says that the check is incomplete", async () => {
  const { items, json, exitCode } = await project({ "a.py": "def (\n" }).wrap("mypy -- a.py");
  expect([exitCode, items[0].code, json.text]).toEqual([1, "syntax", expect.stringContaining("prevented further")]);
});

test.each([
  ["none.py", "not_found"],
  ["--config-file none.ini a.py", "configuration"],
  ["--config-file plugin.ini a.py", "configuration"],
  ["--strict", "usage"],
])("mypy %s fails as %s", async (args, kind) => {
  const box = project({ "a.py": "", "plugin.ini": "[mypy]\nplugins = nope\n" });
  expect((await box.wrap(`mypy -- ${args}`)).error.kind).toBe(kind);
});
