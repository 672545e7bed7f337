import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { needs } from "../support/needs.js";
import { ODD_NAMES, writeOddNames } from "../support/odd-names.js";
import { sandbox } from "../support/sandbox.js";

test.each([
  ["md5sum -- -b", "md5"],
  ["sha1sum -- --tag", "sha1"],
  ["sha224sum --", "sha224"],
  ["sha256sum --", "sha256"],
  ["sha384sum --", "sha384"],
  ["b2sum -- --tag", "blake2b512"],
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

test.each([
  ["--tag", "sha1"],
  ["-a 256 -b", "sha256"],
  ["-a512256", "sha512-256"],
])("shasum %s gives odd names exactly", async (flags, algorithm) => {
  needs("shasum");
  const box = writeOddNames(sandbox(), "data");
  const { items } = await box.wrap(["shasum", "--", ...flags.split(" "), ...ODD_NAMES, "-"], { input: "data" });
  const digest = createHash(algorithm).update("data").digest("hex");
  expect(items).toEqual([...ODD_NAMES, null].map((path) => ({ path, digest })));
});

test.each(["shasum", "sha224sum", "sha384sum", "b2sum"])("%s checks a list of its own", async (tool) => {
  needs(tool);
  const box = sandbox(`touch 'a: OK' b; ${tool} 'a: OK' b >list; echo changed >b`);
  expect(await box.wrap(`${tool} -- -c list`)).toMatchObject({
    exitCode: 1,
    items: [
      { path: "a: OK", status: "ok" },
      { path: "b", status: "mismatch" },
    ],
  });
  box.sh("rm b");
  expect((await box.wrap(`${tool} -- -c list`)).error.kind).toBe("not_found");
});

test("sum gives the sum of the bytes with --sysv, and counts blocks", async () => {
  const box = sandbox("head -c 600 /dev/zero | tr '\\0' a >' 1 2'; touch empty");
  expect((await box.wrap(["sum", "--", "-s", " 1 2", "empty"])).items).toEqual([
    { path: " 1 2", digest: String(600 * 97), blocks: 2 },
    { path: "empty", digest: "0", blocks: 0 },
  ]);
  expect((await box.wrap("sum --", { input: "a" })).items).toEqual([{ path: null, digest: "00097", blocks: 1 }]);
});
