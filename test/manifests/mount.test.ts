import { beforeEach, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { isolated } from "../support/namespace.js";
import { needs } from "../support/needs.js";

// mount and findmnt, in a mount namespace of the test's own.

const AWKWARD = String.raw`
  mkdir 'a on b type c (d)' $'new\nline' $'new\tline' $'\377'
  mount -t tmpfs -o ro,size=1m 'x on /y' a*
  mount -t tmpfs $'two\nlines' $'new\nline'
  mount -t tmpfs plain $'new\tline'
  mount -t tmpfs bytes $'\377'`;

beforeEach(() => needs("namespaces", "a German locale"));

test.each(["mount -- -t tmpfs", "findmnt -- -l -t tmpfs", "findmnt -- -no TARGET,source"])(
  "%s gives exact names",
  async (words) => {
    const box = await isolated(AWKWARD);
    const { items } = await box.wrap(words, { env: GERMAN });
    const own = items.filter(({ mount_point }) => mount_point.startsWith(box.cwd));
    expect(own).toMatchObject([
      { source: "x on /y", mount_point: `${box.cwd}/a on b type c (d)`, type: "tmpfs", read_only: true },
      { source: "two\nlines", mount_point: `${box.cwd}/new\nline`, read_only: false },
      { source: "plain", mount_point: `${box.cwd}/new\tline` },
      { source: "bytes", mount_point_base64: Buffer.from(`${box.cwd}/\xff`, "latin1").toString("base64") },
    ]);
    expect(own[0].options).toContain("size=1024k");
  },
);

test("mount reports what it mounted, changed and moved", async () => {
  const box = await isolated("mkdir a b c");
  const mounted = await box.wrap("mount -- -t tmpfs -o size=1m scratch a");
  expect(mounted.json).toMatchObject({ changed: true, items: [{ action: "mounted", mount_point: `${box.cwd}/a` }] });
  expect((await box.wrap("mount -- -o remount,ro scratch a")).items).toMatchObject([
    { action: "changed", read_only: true },
  ]);
  expect((await box.wrap("mount -- -o remount,ro scratch a")).json).toMatchObject({ changed: false, items: [] });
  expect((await box.wrap("mount -- --move a b")).items).toMatchObject([{ action: "moved", source: "scratch" }]);
  box.write("fstab", `listed ${box.cwd}/c tmpfs defaults 0 0\n`);
  expect((await box.wrap("mount -- -a -T fstab")).items).toMatchObject([{ source: "listed" }]);
});

test("mount's failures have kinds, and only its list is read-only", async () => {
  const box = await isolated("mkdir a");
  const kind = async (words) => (await box.wrap(words, { env: GERMAN })).error?.kind;
  expect(await kind("mount -- --bind missing a")).toBe("not_found");
  expect(await kind("mount -- --bind --move a a")).toBe("usage");
  expect(await kind("--read-only mount -- --read-only -t tmpfs x a")).toBe("policy_denied");
  expect(await kind("--read-only mount -- -t tmpfs --source x --target a")).toBe("policy_denied");
  expect(await kind("--read-only mount --")).toBeUndefined();
});

test("findmnt gives the tree, bind roots and exact sizes", async () => {
  const box = await isolated("mkdir a; mount -t tmpfs -o size=1004k top a; mkdir a/{d,e}; mount --bind a/d a/e");
  expect((await box.wrap("findmnt -- -R a")).items).toMatchObject([
    { depth: 0, parent: null, size_bytes: null },
    { depth: 1, parent: `${box.cwd}/a`, source: "top", root: "/d" },
  ]);
  expect((await box.wrap("findmnt -- -D -T a/d")).items).toMatchObject([{ size_bytes: 1004 * 1024, used_percent: 0 }]);
  expect(await box.wrap("findmnt -- a/d")).toMatchObject({ exitCode: 1, items: [], error: undefined });
  expect((await box.wrap("-o json findmnt -- -o TID a")).json.parsed).toBe(false);
});

test("a comma inside a quoted option does not split it", async () => {
  const box = await isolated(`echo 'x /x tmpfs context="s0:c1,c2",ro 0 0' >fstab`);
  expect((await box.wrap("findmnt -- -s -F fstab")).items[0].options).toEqual(['context="s0:c1,c2"', "ro"]);
});

test("mount can mount /proc where there is none, and does not claim to know what changed", async () => {
  needs("root");
  const box = await isolated("mount -t tmpfs none /proc");
  // conda-forge's programs cannot find their libraries without /proc, so this is the system's.
  expect(await box.wrap("/bin/mount -- -t proc proc /proc")).toMatchObject({ exitCode: 0, json: { changed: null } });
  expect(box.sh("test -e /proc/self && echo mounted")).toBe("mounted\n");
});
