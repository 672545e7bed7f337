import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { IN_GERMAN } from "../support/locales.js";
import { sandbox } from "../support/sandbox.js";

test("`mkdir schema` runs, and a second time is a conflict", async () => {
  const box = sandbox();
  expect((await box.wrap("mkdir -- schema")).items).toEqual([{ path: "schema" }]);
  expect((await box.wrap("mkdir -- schema", IN_GERMAN)).error.kind).toBe("conflict");
  expect((await box.wrap("mkdir -- -p schema")).json).toMatchObject({ items: [], changed: false });
});

test("-p lists each folder that it made", async () => {
  const box = sandbox("mkdir a");
  const { items } = await box.wrap(["/bin/mkdir", "--", "-pm700", "a/it's\n/né"], IN_GERMAN);
  expect(items).toEqual([{ path: "a/it's\n" }, { path: "a/it's\n/né" }]);
  expect(statSync(`${box.cwd}/a/it's\n/né`).mode & 0o777).toBe(0o700);
});
