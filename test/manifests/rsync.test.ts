import { beforeEach, expect, test } from "vitest";
import { IN_ASCII, IN_GERMAN } from "../support/locales.js";
import { namesIn, namesOf, writeByteNames } from "../support/name-bytes.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

beforeEach(() => needs("rsync"));

test.each([IN_GERMAN, IN_ASCII])("every name is exact under $env.LC_ALL", async (options) => {
  const box = sandbox("mkdir d");
  writeByteNames(`${box.cwd}/d`);
  const names = namesIn(`${box.cwd}/d`, "d/");
  const { items, json } = await box.wrap("rsync -- -avhP d e", options);
  expect(namesOf(items)).toEqual(["d/", ...names]);
  expect(json).toMatchObject({ created_directory: "e", transferred_bytes: 5 * names.length, changed: true });
  expect(namesOf((await box.wrap("rsync -- -r --list-only d", options)).items)).toEqual(["d", ...names]);
});

test("each kind of change is named, and a second run has none", async () => {
  const box = sandbox(
    "mkdir d; touch d/grown d/mode d/old; cp -a d e; echo 1 >d/grown; chmod +x d/mode; rm d/old; ln -s 'x -> y' 'd/l -> m'",
  );
  const expected = [
    { path: "grown", action: "updated", changes: expect.arrayContaining(["size"]), size_bytes: 2 },
    { path: "l -> m", action: "created", link_target: "x -> y" },
    { path: "mode", action: "attributes_set", changes: ["permissions"] },
    { path: "old", action: "deleted" },
  ];
  const sorted = ({ items }) => items.toSorted((a, b) => a.path.localeCompare(b.path));
  const dry = await box.wrap("--read-only rsync -- -aOn --delete d/ e");
  expect(sorted(dry)).toMatchObject(expected);
  expect(dry.json.changed).toBe(false);
  expect(sorted(await box.wrap("rsync -- -aOq --delete d/ e"))).toMatchObject(expected);
  expect((await box.wrap("rsync -- -aO --delete d/ e")).json).toMatchObject({ items: [], changed: false });
});

test("what rsync skips is said, and is no change", async () => {
  const { json } = await sandbox("mkdir d e").wrap("rsync -- d e");
  expect(json).toMatchObject({ items: [{ path: "d", action: "skipped" }], changed: false });
});

test("removing a source is a change", async () => {
  const { json } = await sandbox("mkdir e; touch a; cp -a a e").wrap("rsync -- -a --remove-source-files a e");
  expect(json).toMatchObject({ items: [{ path: "a", action: "source_removed" }], changed: true });
});

test("a missing source follows what was copied", async () => {
  const { json, error } = await sandbox("mkdir e; touch a").wrap("rsync -- a missing e");
  expect(json).toMatchObject({ items: [{ path: "a" }], incomplete: true });
  expect(error.kind).toBe("not_found");
});

test("a file that could not be written is not listed", async () => {
  const box = sandbox("mkdir d; echo 1 >d/a; head -c 9000 /dev/zero >d/big");
  const { stdout, exitCode } = await box.run("bash", [
    "-c",
    "ulimit -f 4; trap '' XFSZ; clispec-wrap rsync -- -r d/ e",
  ]);
  expect(exitCode).toBe(11);
  expect(stdout).not.toContain("big");
});

test("on a full disk, only the files that arrived are listed", async () => {
  needs("namespaces");
  const box = sandbox("mkdir d e; echo 1 >d/a; head -c 300000 /dev/zero >d/big; echo 1 >d/z");
  const script = "mount -t tmpfs -o size=64k full e; clispec-wrap rsync -- -r d/ e; ls -A e >arrived";
  const { stdout } = await box.run("unshare", ["-rm", "bash", "-c", script]);
  expect([namesOf(JSON.parse(stdout).items), box.sh("cat arrived")]).toEqual([["a"], "a\n"]);
});

test("the message of an unknown flag names it", async () => {
  expect((await sandbox().wrap("rsync -- --nope")).error).toMatchObject({
    kind: "usage",
    message: "rsync: --nope: unknown option",
  });
});

test("a remote shell keeps the caller's time zone, and the times are still right", async () => {
  const box = sandbox("touch -d @1700000000 a");
  box.tool("here", 'echo "$TZ" >zone; shift; exec "$@"');
  const { items } = await box.wrap("rsync -- -e here --list-only host:a", { env: { TZ: "Asia/Tokyo" } });
  expect([Date.parse(items[0].modified), box.sh("cat zone")]).toEqual([1700000000000, "Asia/Tokyo\n"]);
});
