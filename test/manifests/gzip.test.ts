import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { IN_GERMAN } from "../support/locales.js";
import { namesIn, namesOf, writeByteNames } from "../support/name-bytes.js";
import { sandbox } from "../support/sandbox.js";
import { onTerminal } from "../support/terminal.js";

test("every name is exact", async () => {
  const box = sandbox("mkdir d");
  writeByteNames(`${box.cwd}/d`);
  const names = namesIn(`${box.cwd}/d`, "d/");
  const { items } = await box.wrap("gzip -- -qr9 d", IN_GERMAN);
  const packed = namesIn(`${box.cwd}/d`, "d/");
  expect([namesOf(items, "source"), namesOf(items)]).toEqual([names, packed]);
  expect(namesOf((await box.wrap("gzip -- -tr d")).items)).toEqual(packed);
  expect(namesOf((await box.wrap("gzip -- -lr d")).items)).toEqual(names);
  expect(namesOf((await box.wrap("gzip -- -dr d")).items)).toEqual(names);
});

test("sizes and the checksum are exact", async () => {
  const box = sandbox("printf 123456789 >a");
  const { items } = await box.wrap("gzip -- -k a");
  const { size } = statSync(`${box.cwd}/a.gz`);
  expect(items).toMatchObject([{ size_bytes: size, source_kept: true }]);
  expect((await box.wrap("gzip -- -l a.gz")).items).toMatchObject([
    { size_bytes: 9, compressed_bytes: size, crc32: "cbf43926" },
  ]);
});

test.each(["-c a", "-n <a", "- <a", "-dc b.gz", "-d <b.gz"])("gzip %s gives its bytes", (args) => {
  const box = sandbox("printf '\\0\\377' >a; gzip <a >b.gz");
  expect(box.sh(`clispec-wrap -o json gzip -- ${args} | sha256sum`)).toBe(box.sh(`gzip ${args} | sha256sum`));
});

test("an existing file is a conflict on an unattended terminal too", async () => {
  const { exitCode } = await onTerminal(sandbox("touch a a.gz"), "clispec-wrap --no-input --yes gzip -- a").exit;
  expect(exitCode).toBe(5);
});

test("-r passes over other files, as it does bare", async () => {
  const box = sandbox("mkdir d; touch d/a d/b; gzip d/a");
  expect(await box.wrap("gzip -- -dr d")).toMatchObject({ exitCode: 0, items: [{ path: "d/a" }] });
});

test.each([
  ["a", "conflict"],
  ["missing", "not_found"],
  ["-d a", "usage"],
  ["-t a.gz", "corrupt_data"],
  [".", "usage"],
])("gzip %s is %s, even with --yes", async (args, kind) => {
  expect((await sandbox("seq 9 | tee a >a.gz").wrap(`--yes gzip -- ${args}`)).error.kind).toBe(kind);
});

test("a file that was passed over is told of", async () => {
  const { json } = await sandbox("touch a.gz").wrap("gzip -- a.gz");
  expect(json).toMatchObject({ changed: false, warnings: ["a.gz already has .gz suffix -- unchanged"] });
});
