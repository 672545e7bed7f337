import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { IN_GERMAN } from "../support/locales.js";
import { namesIn, namesOf, writeByteNames } from "../support/name-bytes.js";
import { sandbox } from "../support/sandbox.js";
import { expectSameAsBare } from "../support/twins.js";

test("every name is exact", async () => {
  const box = sandbox("mkdir d");
  writeByteNames(`${box.cwd}/d`);
  const names = namesIn(`${box.cwd}/d`, "d/");
  const { items } = await box.wrap("rm -- -rf d", IN_GERMAN);
  expect(items.pop()).toEqual({ path: "d", directory: true });
  expect(namesOf(items)).toEqual(names);
});

test("a page does not stop the removal", async () => {
  const box = sandbox("mkdir d; touch d/{1..50}");
  expect((await box.wrap("--limit 2 rm -- -r d")).json).toMatchObject({ total: 51, truncated: true });
  expect(existsSync(`${box.cwd}/d`)).toBe(false);
});

test.each(["-i a b", "-I a b c e", "-rI d", "--interactive=once -r d", "-f -i a"])("rm %s asks", async (args) => {
  const box = sandbox("mkdir d; touch a b c e d/f");
  expect((await box.wrap(`rm -- ${args}`)).error.kind).toBe("confirmation_required");
  expect(namesIn(box.cwd)).toHaveLength(5);
  const { items } = await box.wrap(`--yes rm -- ${args}`);
  expect(namesIn(box.cwd)).toHaveLength(5 - items.filter(({ path }) => path !== "d/f").length);
  expect(items).not.toEqual([]);
});

test.each(["a", "-I a", "-i -f a"])("rm %s of a write-protected file does not ask", async (args) => {
  const { wrapped } = await expectSameAsBare({ argv: `rm ${args}`, setup: "touch a; chmod 444 a" });
  expect(wrapped.exitCode).toBe(0);
});

test("what was removed comes before the error", async () => {
  const { json, error } = await sandbox("touch a").wrap("rm -- a missing");
  expect(json).toMatchObject({ items: [{ path: "a" }], changed: true, incomplete: true });
  expect(error.kind).toBe("not_found");
});
