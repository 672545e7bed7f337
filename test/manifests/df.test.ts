import { statfsSync } from "node:fs";
import { expect, test } from "vitest";
import { needs } from "../support/needs.js";
import { wrapAfterMounts } from "../support/odd-names.js";
import { sandbox } from "../support/sandbox.js";

test("sizes are exact, whatever the flags and the environment say", async () => {
  const box = sandbox();
  const { blocks, bsize, files } = statfsSync(box.cwd);
  const { items } = await box.wrap("df -- -hT .", { env: { BLOCK_SIZE: "1M", LANGUAGE: "de", LC_ALL: "de_DE.UTF-8" } });
  expect(items).toMatchObject([{ size_bytes: blocks * bsize, inodes: files }]);
});

test("a missing path follows the rows that were found", async () => {
  const { json, error } = await sandbox().wrap("df -- . missing");
  expect(json).toMatchObject({ total: 1, incomplete: true });
  expect(error.kind).toBe("not_found");
});

test("a source with spaces is exact", async () => {
  needs("namespaces");
  const { items } = await wrapAfterMounts(sandbox("mkdir m"), "mount -t tmpfs 'a 1 2' m", "df -- m");
  expect(items).toMatchObject([{ filesystem: "a 1 2" }]);
});

test("sources and mount points are exact, even where df prints a question mark", async ({ skip }) => {
  needs("namespaces");
  const mounts = String.raw`
    for name in 'a 1 2 ' $'n\nl' $'n\tl' 'n?l' $'cr\r' $'\xff'; do mkdir "$name"; mount -t tmpfs -o size=8k "$name" "$name"; done`;
  const box = sandbox();
  skip(box.sh("df --version").includes("uutils"), "uutils leaves such mounts out");
  const items = (await wrapAfterMounts(box, mounts, "df -- -t tmpfs")).items.slice(-6);
  expect(items).toMatchObject([
    ...["a 1 2 ", "n\nl", "n\tl", "n?l", "cr\r"].map((name) => ({
      filesystem: name,
      mount_point: `${box.cwd}/${name}`,
      size_bytes: 8192,
    })),
    { filesystem_base64: "/w==" },
  ]);
});
