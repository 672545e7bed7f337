import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { ODD_NAMES, writeOddNames } from "../support/odd-names.js";
import { sandbox } from "../support/sandbox.js";

test.each([
  ["md5sum -- -b", "md5"],
  ["sha1sum -- --tag", "sha1"],
  ["sha256sum --", "sha256"],
  ["sha512sum --", "sha512"],
  ["cksum -- --untagged -a sha384", "sha384"],
])("%s gives odd names exactly, and stdin as null", async (call, algorithm) => {
  const box = writeOddNames(sandbox(), "data");
  const { items } = await box.wrap([...call.split(" "), ...ODD_NAMES, "-"], { input: "data" });
  const digest = createHash(algorithm).update("data").digest("hex");
  expect(items).toMatchObject([...ODD_NAMES, null].map((path) => ({ path, digest })));
});

test("cksum gives the CRC that POSIX defines, with the size", async () => {
  const { items } = await sandbox().wrap("cksum --", { input: "123456789" });
  expect(items).toEqual([{ path: null, digest: "930766865", algorithm: "crc", size_bytes: 9 }]);
});

test("cksum's BSD sum counts blocks, which are not a size", async () => {
  const { items } = await sandbox("printf a >'1 2'").wrap(["cksum", "--", "-a", "bsd", "1 2"]);
  expect(items).toEqual([{ path: "1 2", digest: "00097", algorithm: "bsd", size_bytes: null }]);
});

test("a wrong digest is an outcome, and a missing file an error", async () => {
  const box = writeOddNames(sandbox());
  // uutils cannot read the lines of a list that have escapes.
  const readsEscapes = !box.sh("sha256sum --version").includes("uutils");
  const names = ODD_NAMES.filter((name) => readsEscapes || !/[\n\r\\]/.test(name));
  const { stdout: input } = await box.run("sha256sum", names);
  const check = (flags) => box.wrap(`sha256sum -- ${flags}`, { input, env: GERMAN });
  expect(await check("-c")).toMatchObject({ exitCode: 0, items: names.map((path) => ({ path, status: "ok" })) });
  box.write("x -> y", "changed");
  const mismatch = { path: "x -> y", status: "mismatch" };
  expect(await check("-c --quiet")).toMatchObject({ exitCode: 1, items: [mismatch], error: undefined });
  box.sh("rm total");
  expect(await check("-c --quiet")).toMatchObject({
    items: [mismatch, { path: "total", status: "unreadable" }],
    error: { kind: "not_found" },
  });
});

test("a list without digests is a usage error", async () => {
  expect((await sandbox().wrap("md5sum -- -c", { input: "nonsense\n" })).error.kind).toBe("usage");
});
