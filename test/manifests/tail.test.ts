import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { ODD_NAMES, writeOddNames } from "../support/odd-names.js";
import { BIN, sandbox } from "../support/sandbox.js";

const pairs = (items) => items.map(({ path, text }) => [path, text]);

test("each line names its file, however odd the name", async () => {
  const { items } = await writeOddNames(sandbox(), "one\ntwo\r\n").wrap(["tail", "--", "-qn1", ...ODD_NAMES]);
  expect(items).toEqual(ODD_NAMES.map((path) => ({ path, text: "two\r" })));
});

test("blank lines, empty files and missing newlines are told from the gap before a heading", async () => {
  const box = sandbox(String.raw`printf '\n==> x <==\n\n' >a; touch b; printf end >c`);
  const { items, error } = await box.wrap("tail -- a b missing c -", { input: "in\n\n", env: GERMAN });
  expect(pairs(items)).toEqual([
    ["a", ""],
    ["a", "==> x <=="],
    ["a", ""],
    ["c", "end"],
    [null, "in"],
    [null, ""],
  ]);
  expect(error.kind).toBe("not_found");
});

test("a line that passes for the next heading is an error, not a wrong path", async () => {
  const { error } = await sandbox("echo '==> b <==' >a; echo x >b").wrap("tail -- a b");
  expect(error.kind).toBe("output_mismatch");
});

test.each(["-2", "+4", "-n +4", "-c 4", "-v -n2"])("tail %s selects as the real call does", async (flags) => {
  const { items } = await sandbox("seq 5 >f").wrap(`tail -- ${flags} f`);
  expect(pairs(items)).toEqual([
    ["f", "4"],
    ["f", "5"],
  ]);
});

test("-f is a stream whose records come as the files grow", async () => {
  const box = sandbox("echo old >a; touch b");
  const tail = box.run(BIN, ["--limit", "3", "tail", "--", "-f", "-s", "0.05", "a", "b"]);
  const next = ["b", "a"];
  const records = [];
  for await (const line of tail) {
    records.push(JSON.parse(line));
    const file = next.shift();
    if (file) appendFileSync(join(box.cwd, file), "new\n");
  }
  expect(pairs(records.slice(0, 3))).toEqual([
    ["a", "old"],
    ["b", "new"],
    ["a", "new"],
  ]);
  expect((await tail).exitCode).toBe(0);
});
