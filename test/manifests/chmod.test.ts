import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { IN_GERMAN } from "../support/locales.js";
import { namesIn, namesOf, writeByteNames } from "../support/name-bytes.js";
import { sandbox } from "../support/sandbox.js";

test("only the files that changed are listed, by their exact names", async () => {
  const box = sandbox("mkdir -m755 d; ln -s nowhere d/link");
  writeByteNames(`${box.cwd}/d`);
  const { items } = await box.wrap("chmod -- -Rv 755 d", IN_GERMAN);
  expect(namesOf(items)).toEqual(namesIn(`${box.cwd}/d`, "d/").filter((name) => name !== "d/link"));
  expect((await box.wrap("chmod -- -R 755 d")).json).toMatchObject({ items: [], changed: false });
});

test.each([
  ["-x", "0600"],
  ["-w", "0500"],
  ["-wx,g+r", "0440"],
  ["u+s", "4700"],
])("the mode %s", async (mode, octal) => {
  const box = sandbox("touch f; chmod 700 f");
  expect((await box.wrap(`chmod -- ${mode} f`)).items).toMatchObject([{ old_mode: "0700", mode: octal }]);
  expect(statSync(`${box.cwd}/f`).mode & 0o7777).toBe(parseInt(octal, 8));
});

test("a mode that is none is a usage error", async () => {
  expect((await sandbox("touch f").wrap("chmod -- 999 f")).error.kind).toBe("usage");
});
