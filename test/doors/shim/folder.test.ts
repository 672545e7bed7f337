import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shimBox } from "./support.js";

const changes = ({ items }) => items.map(({ tool, changed }) => `${tool} ${changed}`);

test("install and remove say what they changed", async () => {
  const box = shimBox("mkdir d; echo mine >d/notes");
  expect(changes(await box.wrap("shim install --dir d words"))).toEqual(["words true"]);
  expect(changes(await box.wrap("shim install --dir d words quiet quiet"))).toEqual(["words false", "quiet true"]);
  expect(changes(await box.wrap("shim remove --dir d words notes ls"))).toEqual([
    "words true",
    "notes false",
    "ls false",
  ]);
  expect(changes(await box.wrap("shim remove --dir d"))).toEqual(["quiet true"]);
  expect(readdirSync(join(box.cwd, "d"))).toEqual(["notes"]);
  expect((await box.wrap("shim remove --dir missing")).items).toEqual([]);
});

test.each([
  ["a file", "echo mine >d/quiet"],
  ["a file that mentions shims", "echo '# clispec-wrap shim helper' >d/quiet"],
  ["a folder", "mkdir d/quiet"],
  ["a dangling link", "ln -s ../nowhere d/quiet"],
  ["a link to a shim", "clispec-wrap shim install --dir other quiet; ln -s ../other/quiet d/quiet"],
])("%s stays as it is, and no shim is written", async (_, setup) => {
  const box = shimBox();
  box.sh(`mkdir d; ${setup}`);
  const before = box.sh("ls -lR --full-time .");
  expect((await box.wrap("shim install --dir d words quiet")).error.kind).toBe("conflict");
  await box.wrap("shim remove --dir d");
  await box.wrap("shim remove --dir d quiet");
  expect(box.sh("ls -lR --full-time .")).toBe(before);
});

test("by default a tool that is not installed gets no shim", async () => {
  const box = shimBox();
  box.sh("rm ../bin/quiet");
  const tools = (await box.wrap("shim install --dir d")).items.map(({ tool }) => tool);
  expect(tools).toEqual(expect.arrayContaining(["git", "words"]));
  expect(tools).not.toContain("quiet");
});

test.each([
  [["install", "words"], "usage"],
  [["install", "--dir", "", "words"], "usage"],
  [["install", "--dir", "a:b", "words"], "usage"],
  [["install", "--dir", "d", "words", "no-such-tool"], "not_found"],
  [["run", "--tools", "words"], "usage"],
  [["run", "--tools", "words", "--", "no-such-agent"], "tool_missing"],
  [["alias", "csh"], "usage"],
])("shim %j is %s", async (words, kind) => {
  const box = shimBox();
  expect((await box.wrap(["shim", ...words])).error.kind).toBe(kind);
  expect(readdirSync(box.cwd)).toEqual([]);
});
