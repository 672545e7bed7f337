import { expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { ODD_NAMES, writeOddNames } from "../support/odd-names.js";
import { sandbox } from "../support/sandbox.js";

test("odd names and lines are exact in every mode", async () => {
  const box = writeOddNames(sandbox(), "no\n7:k-8-\r\n");
  const run = async (...flags) => (await box.wrap(["grep", "--", ...flags, ...ODD_NAMES])).items;
  expect(await run("-hT", "--color=always", "k")).toMatchObject(
    ODD_NAMES.map((path) => ({ path, line_number: 2, byte_offset: 3, text: "7:k-8-\r" })),
  );
  expect(await run("-c", "k")).toEqual(ODD_NAMES.map((path) => ({ path, count: 1 })));
  expect(await run("-cl", "k")).toEqual(ODD_NAMES.map((path) => ({ path })));
  expect(await run("-lL", "absent")).toEqual(ODD_NAMES.map((path) => ({ path })));
});

test("context lines are marked, and nothing stands between groups", async () => {
  const { items } = await sandbox().wrap("grep -- -1 -x -e 2 -e 8", { input: "1\n2\n3\n4\n5\n6\n7\n8" });
  expect(items.map(({ path, text, context }) => [path, text, context])).toEqual(
    ["1", "2", "3", "7", "8"].map((text) => [null, text, text !== "2" && text !== "8"]),
  );
});

test("a match in a binary file is a record without text, in German too", async () => {
  const box = writeOddNames(sandbox(), "k\0");
  const { items, error } = await box.wrap(["grep", "--", "k", "missing", ...ODD_NAMES], { env: GERMAN });
  expect(items).toMatchObject(ODD_NAMES.map((path) => ({ path, binary: true, text: null })));
  expect(error.kind).toBe("not_found");
});

test("the notice that versions before 3.5 put on stdout is a record too", async () => {
  const box = sandbox();
  box.tool("grep", String.raw`printf 'Binary file a matches\nb\x001:0:k\nBinary file c matches\n'`);
  const { items } = await box.wrap("grep -- -r k");
  expect(items.map(({ path, binary }) => [path, binary])).toEqual([
    ["a", true],
    ["b", false],
    ["c", true],
  ]);
});

test("-a keeps NUL and other bytes, and -z keeps newlines", async () => {
  const box = sandbox(String.raw`printf 'k\0\xff\nk\n' >f`);
  expect((await box.wrap("grep -- -am1 k f")).items).toMatchObject([{ text_base64: "awD/" }]);
  expect((await box.wrap("grep -- -z b", { input: "a\nb\0c\0" })).items).toMatchObject([{ text: "a\nb" }]);
});

test("a line longer than many chunks is one record", async () => {
  const text = `k${"é".repeat(300_000)}`;
  expect((await sandbox().wrap("grep -- k", { input: text })).items[0].text).toBe(text);
});

test("-q says whether there is a match", async () => {
  const box = sandbox("echo a >f");
  expect(await box.wrap("grep -- -qc a f")).toMatchObject({ exitCode: 0, json: { matched: true } });
  expect(await box.wrap("grep -- -q b f")).toMatchObject({ exitCode: 1, json: { matched: false }, stderr: "" });
});

test.each([
  ["-E ( f", "usage"],
  ["-P ( f", "usage"],
  ["[:space:] f", "usage"],
  ["-s a missing", "not_found"],
  ["-rs a missing", "io"],
  ["a .", "conflict"],
])("grep %s fails with %s", async (args, kind) => {
  expect(await sandbox("echo a >f").wrap(`grep -- ${args}`)).toMatchObject({ stdout: "", error: { kind } });
});
