import { readlinkSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { IN_GERMAN } from "../support/locales.js";
import { sandbox } from "../support/sandbox.js";

test("a link and its target are told apart", async () => {
  const { items } = await sandbox().wrap(["ln", "--", "-s", "a' -> 'b\n", "c -> d"], IN_GERMAN);
  expect(items).toEqual([{ path: "c -> d", target: "a' -> 'b\n", type: "symlink", backup: null }]);
});

test("a relative target is given as it was written", async () => {
  const box = sandbox("mkdir d; touch f");
  const { items } = await box.wrap("ln -- -sr f d");
  expect(items).toMatchObject([{ path: "d/f", target: readlinkSync(`${box.cwd}/d/f`) }]);
});

test("what is in the way is a conflict, a question, or replaced", async () => {
  const box = sandbox("touch a b");
  expect((await box.wrap("ln -- a b")).error.kind).toBe("conflict");
  expect((await box.wrap("ln -- -i a b")).error.kind).toBe("confirmation_required");
  expect((await box.wrap("--yes ln -- -i a b")).items).toMatchObject([{ type: "hard_link" }]);
  expect(statSync(`${box.cwd}/a`).nlink).toBe(2);
});
