import { statfsSync } from "node:fs";
import { expect, test } from "vitest";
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
