import { lstatSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { ODD_NAMES, writeOddNames } from "../support/odd-names.js";
import { sandbox } from "../support/sandbox.js";

test("odd names and link targets are exact", async () => {
  const box = writeOddNames(sandbox(String.raw`ln -s $'p" -> "\n\xff' 'l" -> "m'`));
  const { items } = await box.wrap(["stat", "--", ...ODD_NAMES, 'l" -> "m'], { env: { QUOTING_STYLE: "literal" } });
  expect(items).toMatchObject([
    ...ODD_NAMES.map((path) => ({ path, type: "file", link_target: null })),
    { type: "symlink", link_target_base64: Buffer.from('p" -> "\n\xff', "latin1").toString("base64") },
  ]);
});

test("numbers and times are the file's own, in any locale and zone", async () => {
  const box = sandbox("truncate -s 5000000001 f; chmod 4750 f; touch -d 1969-12-31T23:59:58.25Z f");
  const { items } = await box.wrap("stat -- f /dev/null", { env: { ...GERMAN, TZ: "Asia/Kolkata" } });
  const { ino, uid, dev } = lstatSync(join(box.cwd, "f"));
  expect(items).toMatchObject([
    {
      size_bytes: 5000000001,
      mode: "4750",
      permissions: "rwsr-x---",
      modified: "1969-12-31T23:59:58.250000000Z",
      inode: ino,
      uid,
      filesystem_device: dev,
    },
    { type: "character_device", device_major: 1, device_minor: 3 },
  ]);
});

test("-f gives a file system's size in bytes", async () => {
  const box = sandbox();
  const { blocks, bsize } = statfsSync(box.cwd);
  expect((await box.wrap("stat -- -f .")).items).toMatchObject([{ path: ".", size_bytes: blocks * bsize }]);
});

test("--format is stat's own", async () => {
  expect((await sandbox("echo x >f").wrap("stat -- --format %s f")).stdout).toBe("2\n");
});
