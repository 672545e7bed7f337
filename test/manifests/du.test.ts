import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { ODD_NAMES, writeOddNames } from "../support/odd-names.js";
import { sandbox } from "../support/sandbox.js";

test("odd names are exact, and a file called total is not the sum", async () => {
  const box = writeOddNames(sandbox(), "abc");
  const { json } = await box.wrap(["du", "--", "-bch", ...ODD_NAMES], { env: { ...GERMAN, DU_BLOCK_SIZE: "'1M" } });
  expect(json.items).toMatchObject(ODD_NAMES.map((path) => ({ path, size_bytes: 3 })));
  expect(json.total_size_bytes).toBe(3 * ODD_NAMES.length);
});

test("-h and -m change neither the sizes nor what a threshold selects", async () => {
  const box = sandbox("head -c 300000 /dev/urandom >big; echo x >small; sync big");
  const { items } = await box.wrap("du -- -hm -t 100K big small");
  expect(items).toMatchObject([{ path: "big", size_bytes: statSync(join(box.cwd, "big")).blocks * 512 }]);
});

test("--inodes and --time have fields of their own", async () => {
  const box = sandbox("mkdir d; touch d/a d/b; touch -d 2020-02-29T01:02:03Z d/* d");
  const { json, error } = await box.wrap("du -- -sc --inodes --time d missing", { env: { TZ: "Asia/Tokyo" } });
  expect(json).toMatchObject({
    items: [{ path: "d", size_bytes: null, inodes: 3, time: "2020-02-29T01:02:03.000000000Z" }],
    total_inodes: 3,
  });
  expect(error.kind).toBe("not_found");
});
