import { expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { ODD_NAMES, writeOddNames } from "../support/odd-names.js";
import { sandbox } from "../support/sandbox.js";

const NONE = { lines: null, words: null, characters: null, bytes: null, max_line_length: null };

test("odd names are exact, and a file called total is not the sum", async () => {
  const names = [...ODD_NAMES, "12 34", String.raw`'a'$'\n''b'x`];
  const box = sandbox();
  for (const name of names) box.write(name, "a b\n");
  const { json } = await box.wrap(["wc", "--", ...names], { env: GERMAN });
  expect(json.items).toMatchObject(names.map((path) => ({ path, lines: 1, words: 2, bytes: 4 })));
  expect(json.totals.lines).toBe(names.length);
});

test.each([
  ["-cl", { lines: 2, bytes: 8 }],
  ["-w", { words: 3 }],
  ["-L -m", { characters: 7, max_line_length: 4 }],
])("wc %s fills only its own counts", async (flags, counts) => {
  const { items } = await sandbox().wrap(`wc -- ${flags}`, { input: "é bb\nc\n" });
  expect(items).toEqual([{ path: null, ...NONE, ...counts }]);
});

test("names can come from a list", async () => {
  const box = writeOddNames(sandbox());
  for (const names of [["total"], ODD_NAMES]) {
    const { items } = await box.wrap("wc -- --files0-from=-", { input: names.join("\0") });
    expect(items.map(({ path }) => path)).toEqual(names);
  }
});

test("the sum of missing files is no record", async () => {
  expect(await sandbox().wrap("wc -- a b")).toMatchObject({ stdout: "", error: { kind: "not_found" } });
});
