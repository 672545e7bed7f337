import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { IN_GERMAN } from "../../support/locales.js";
import { project, touched } from "./changes.js";

const FIVE = "for n in 2 3 4 5; do echo $n >f; git commit -qam $n; done";

test("hash-object, name-rev and check-attr", async () => {
  const { ok, git, refuses } = project(`${FIVE}; echo '*.sh eol=lf -diff' >.gitattributes`);
  expect((await ok("hash-object f")).items).toEqual([
    { hash: createHash("sha1").update("blob 2\u00005\n").digest("hex") },
  ]);
  expect((await ok("name-rev HEAD~2")).items).toEqual([{ revision: "HEAD~2", name: "main~2" }]);
  expect((await ok("name-rev --tags --name-only HEAD")).items).toEqual([{ revision: null, name: null }]);
  expect((await ok(["check-attr", "eol", "diff", "--", "a: b\n.sh"])).items).toEqual([
    { path: "a: b\n.sh", attribute: "eol", value: "lf" },
    { path: "a: b\n.sh", attribute: "diff", value: "unset" },
  ]);
  await refuses({ "hash-object missing": "not_found" });
  expect((await git("name-rev missing")).error.kind).toBe("not_found");
});

test("update-index reports modes and marks", async () => {
  const { ok, refuses } = project();
  expect(touched(await ok("update-index --chmod=+x f"))).toEqual({ f: "modified/" });
  expect((await ok("update-index --skip-worktree f")).marks).toEqual([
    { path: "f", assume_unchanged: false, skip_worktree: true },
  ]);
  expect((await ok("update-index --skip-worktree f")).changed).toBe(false);
  expect(await ok("update-index --no-skip-worktree f")).toMatchObject({
    marks: [{ skip_worktree: false }],
    changed: true,
  });
  await refuses({ "update-index --assume-unchanged missing": "not_found" });
});

test("fsck finds a lost object, and gc deletes it", async () => {
  const { ok, sh } = project();
  const hash = sh("echo lost | git hash-object -w --stdin").trim();
  expect((await ok("fsck", IN_GERMAN)).items).toEqual([{ state: "dangling", type: "blob", hash, referrer: null }]);
  expect(await ok("gc --prune=now")).toMatchObject({
    before: { loose_objects: 4, packs: 0 },
    after: { loose_objects: 0, packed_objects: 3, packs: 1 },
    changed: true,
  });
  expect((await ok("fsck")).items).toEqual([]);
});

test("fsck fails on a damaged repository, and names what is missing", async () => {
  const { git, hash, sh } = project();
  const tree = hash("HEAD^{tree}");
  sh(`rm -f .git/objects/${tree.slice(0, 2)}/${tree.slice(2)}`);
  const { items, error } = await git("fsck");
  expect(error.kind).toBe("io");
  expect(items).toContainEqual({ state: "missing", type: "tree", hash: tree, referrer: null });
});

test("bisect leads to the first bad commit and back", async () => {
  const { ok, hash, refuses } = project(FIVE);
  await refuses({ "bisect good": "conflict" });
  const started = await ok("bisect start main main~4", IN_GERMAN);
  expect(started).toMatchObject({ hash: hash("main~2"), branch: null, operation: "bisect", remaining: 1 });
  await refuses({ "bisect bad missing": "not_found" });
  await ok("bisect good");
  expect(await ok("bisect bad")).toMatchObject({ first_bad: hash("main~1"), remaining: null, changed: true });
  expect(await ok("bisect reset")).toMatchObject({ branch: "main", operation: null });
});

test("bisect names the candidates when only skipped commits are left", async () => {
  const { git, hash } = project(`${FIVE}; git bisect start main main~2`);
  const { exitCode, json } = await git("bisect skip");
  expect([exitCode, json.candidates]).toEqual([1, [hash("main~1"), hash("main")]]);
});

test("update-ref gives the old and new object, and keeps to an expected one", async () => {
  const { ok, hash, refuses } = project(FIVE);
  expect(await ok("update-ref refs/x HEAD~")).toEqual({ hash: hash("HEAD~"), previous_hash: null, changed: true });
  expect((await ok("update-ref refs/x HEAD~")).changed).toBe(false);
  await refuses({ "update-ref refs/x HEAD HEAD~2": "conflict", "update-ref refs/x missing": "not_found" });
  expect(await ok("update-ref -d refs/x")).toEqual({ hash: null, previous_hash: hash("HEAD~"), changed: true });
});

test("diff-index and diff-files say whether anything differs", async () => {
  const { ok, git } = project("echo 22 >f; git add f");
  expect(await ok("diff-files --quiet")).toEqual({ unchanged: true });
  expect(await git("diff-index --quiet HEAD --")).toMatchObject({ exitCode: 1, json: { unchanged: false } });
});
