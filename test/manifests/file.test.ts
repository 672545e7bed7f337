import { beforeEach, expect, test } from "vitest";
import { needs } from "../support/needs.js";
import { ODD_NAMES, writeOddNames } from "../support/odd-names.js";
import { sandbox } from "../support/sandbox.js";

beforeEach(() => needs("file"));

test("each odd name gets its own description, past a missing file", async () => {
  const box = writeOddNames(sandbox(String.raw`ln -s $'x\ny' link`), "words\n");
  const { items, error } = await box.wrap(["file", "--", "link", "missing", ...ODD_NAMES]);
  expect(items).toMatchObject([
    { path: "link", description: String.raw`broken symbolic link to x\012y` },
    ...ODD_NAMES.map((path) => ({ path, description: "ASCII text" })),
  ]);
  expect(error.kind).toBe("not_found");
});

test.each([
  ["-bi", "text/plain", "utf-8"],
  ["--mime-type", "text/plain", null],
  ["--mime-encoding", null, "utf-8"],
])("file %s", async (flag, mime_type, encoding) => {
  const { items } = await sandbox().wrap(`file -- ${flag} -`, { input: "café au lait\n" });
  expect(items).toEqual([{ path: null, description: null, mime_type, encoding }]);
});

test("compiling rules is not read-only", async () => {
  expect((await sandbox().wrap("--read-only file -- -C -m rules")).error.kind).toBe("policy_denied");
});
