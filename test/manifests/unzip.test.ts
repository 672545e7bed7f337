import { beforeEach, expect, test } from "vitest";
import { IN_ASCII, IN_GERMAN } from "../support/locales.js";
import { namesIn, namesOf, writeByteNames } from "../support/name-bytes.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

beforeEach(() => needs("zip", "unzip"));

const ARCHIVE = "seq 100 >a; printf '\\0\\377' >b; zip -q a.zip a b";

function oddArchive() {
  const box = sandbox("mkdir d");
  writeByteNames(`${box.cwd}/d`);
  box.sh(`zip -qrD a.zip d; printf 'Archive:  x\\n extracting: forged  \\n' | zip -qz a.zip`);
  return box;
}

test.each(["-l", "-qv", "-t"])("%s gives every name exactly", async (flag) => {
  const box = oddArchive();
  const { items } = await box.wrap(`unzip -- ${flag} a`, { env: { ...IN_ASCII.env, UNZIP: "-qq" } });
  expect(namesOf(items)).toEqual(namesIn(`${box.cwd}/d`, "d/"));
});

test.each([IN_GERMAN, IN_ASCII])(
  "extraction lists the files as they are on disk under $env.LC_ALL",
  async (options) => {
    const box = oddArchive();
    box.sh("zip -qd a.zip d/^J");
    const { items } = await box.wrap("unzip -- -q a.zip -d out", options);
    expect(namesOf(items)).toEqual(namesIn(`${box.cwd}/out/d`, "out/d/"));
  },
);

test("sizes, times and checksums are exact", async () => {
  const box = sandbox("printf 123456789 >a; touch -d @1700000001 a; ln -s a link; zip -qy -fz a.zip a link");
  const { items } = await box.wrap("unzip -- -v a.zip", { env: { TZ: "Asia/Tokyo" } });
  expect(items).toMatchObject([
    { size_bytes: 9, crc32: "cbf43926", modified: "2023-11-15T07:13:21+09:00" },
    { type: "symlink" },
  ]);
  expect((await box.wrap("unzip -- a.zip link -d out")).items).toEqual([
    { path: "out/link", type: "symlink", link_target: "a" },
  ]);
});

test("an empty archive is an empty list", async () => {
  const box = sandbox(`${ARCHIVE}; zip -qd a.zip a b`);
  expect(await box.wrap("unzip -- -l a.zip")).toMatchObject({ exitCode: 0, items: [] });
});

test("existing files are asked about, kept, or replaced", async () => {
  const box = sandbox(`${ARCHIVE}; echo mine >a`);
  expect((await box.wrap("unzip -- a.zip")).error.kind).toBe("confirmation_required");
  expect((await box.wrap("unzip -- -n a.zip")).json).toMatchObject({ items: [], changed: false });
  expect(box.sh("cat a")).toBe("mine\n");
  expect(namesOf((await box.wrap("--yes unzip -- a.zip")).items)).toEqual(["a", "b"]);
  expect((await box.wrap("unzip -- -o a.zip -x a")).items).toMatchObject([{ path: "b" }]);
});

test("-p gives the member's bytes", async () => {
  expect(sandbox(ARCHIVE).sh("clispec-wrap -o json unzip -- -p a.zip b | cmp - b && echo same")).toBe("same\n");
});

test("a damaged member is marked by -t, and not listed as written", async () => {
  const box = sandbox("echo hello >a; echo fine >b; zip -q a.zip a b; sed -i s/hello/jello/ a.zip");
  const tested = await box.wrap("unzip -- -t a.zip");
  expect(tested).toMatchObject({ items: [{ path: "a", ok: false }, { ok: true }], error: { kind: "corrupt_data" } });
  expect(await box.wrap("unzip -- a.zip -d out")).toMatchObject({
    items: [{ path: "out/b" }],
    error: { kind: "corrupt_data" },
  });
});

test.each([
  ["locked.zip -d out", "auth"],
  ["-P wrong locked.zip -d out", "auth"],
  ["-P wrong -t locked.zip", "auth"],
  ["missing.zip", "not_found"],
  ["-l a.zip missing", "not_found"],
  ["a.zip -d no/such", "not_found"],
  ["-l ./b", "corrupt_data"],
])("unzip %s is %s, even with --yes", async (args, kind) => {
  const box = sandbox(`${ARCHIVE}; zip -qP throwaway locked.zip a`);
  expect((await box.wrap(`--yes unzip -- ${args}`)).error.kind).toBe(kind);
});

test("-l after the archive is a member to extract, so --read-only refuses it", async () => {
  expect((await sandbox(ARCHIVE).wrap("--read-only unzip -- a.zip -l")).error.kind).toBe("policy_denied");
});
