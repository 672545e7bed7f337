import { expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { sandbox } from "../support/sandbox.js";

const FIRST = "a differ: byte 9,\nline 9";

test.each([
  ["x\ny", "x\ny", { identical: true, byte: null }],
  ["x\n ", "x\n\xa0", { identical: false, byte: 3, line: 2, first_value: 32, second_value: 160 }],
  ["\n", "\x8a", { byte: 1, line: 1, first_value: 10, second_value: 138 }],
  ["", "x", { byte: 1, line: 1, shorter: FIRST }],
  ["x\ny", "x\n", { byte: 3, line: 2, shorter: "b" }],
  ["x\ny", "x\nyz", { byte: 4, line: 2, shorter: FIRST }],
])("%j against %j", async (first, second, expected) => {
  const box = sandbox();
  box.write(FIRST, Buffer.from(first, "latin1"));
  box.write("b", Buffer.from(second, "latin1"));
  const result = await box.wrap(["cmp", "--", FIRST, "b"], { env: GERMAN });
  expect(result).toMatchObject({ exitCode: first === second ? 0 : 1, json: expected, error: undefined });
});

test("-l lists every difference", async () => {
  const { json } = await sandbox("printf abc >f").wrap("cmp -- -lb f -", { input: "a\0cd" });
  expect(json).toMatchObject({ items: [{ byte: 2, first_value: 98, second_value: 0 }], shorter: "f" });
});

test("a missing file is an error, even with -s", async () => {
  expect(await sandbox("touch a").wrap("cmp -- -s a b")).toMatchObject({ stdout: "", error: { kind: "not_found" } });
});
