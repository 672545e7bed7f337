import { expect, test } from "vitest";
import { IN_GERMAN } from "../../support/locales.js";
import { CLASH, project, touched } from "./changes.js";

test.each(["merge", "rebase", "cherry-pick"])("%s names its conflicts, and goes on without an editor", async (verb) => {
  const { git, ok, sh, hash } = project(`${CLASH}; git config core.editor false`);
  const { error, json } = await git([verb, "side"], IN_GERMAN);
  expect(error.kind).toBe("conflict");
  expect(json).toMatchObject({ conflicts: ["f"], operation: verb, changed: true, incomplete: true });
  sh("echo both >f; git add f");
  const done = await ok([verb, "--continue"]);
  expect(done).toMatchObject({ hash: hash("HEAD"), branch: "main", operation: null, conflicts: [], changed: true });
  expect(done.hash).not.toBe(done.previous_hash);
});

test("a merge lists the files that came in, and a second one changes nothing", async () => {
  const { ok, hash } = project("git switch -qc side; git mv f g; git commit -qm move; git switch -q main");
  const before = hash("HEAD");
  const merged = await ok("merge --no-ff side");
  expect(merged).toMatchObject({ previous_hash: before, hash: hash("HEAD") });
  expect(touched(merged)).toEqual({ f: "deleted/deleted", g: "added/added" });
  expect(await ok("merge side")).toMatchObject({ files: [], changed: false });
  expect(touched(await ok("revert -m 1 HEAD"))).toEqual({ f: "added/added", g: "deleted/deleted" });
});

test("am stops at a patch that does not apply", async () => {
  const { git, ok, sh } = project(CLASH);
  const { error, json } = await git("am", { input: sh("git format-patch -1 --stdout side") });
  expect([error.kind, json.operation, json.changed]).toEqual(["conflict", "am", true]);
  expect(await ok("am --abort")).toMatchObject({ operation: null, changed: true });
});

test("giving up is a change even where HEAD and the files stay", async () => {
  const { ok } = project(`${CLASH}; git merge -q --no-commit -s ours side 2>&1`);
  expect(await ok("merge --abort")).toMatchObject({ operation: null, files: [], changed: true });
});

test("local changes that are carried along are not reported", async () => {
  const { ok } = project(
    "echo 1 >g; git add g; git commit -qm g; git branch old; echo 2 >f; git commit -qam f; echo 2 >g",
  );
  const switched = await ok("switch old");
  expect(switched).toMatchObject({ branch: "old", previous_branch: "main" });
  expect(touched(switched)).toEqual({ f: "modified/modified" });
  expect(touched(await ok("rebase --autostash main"))).toEqual({ f: "modified/modified" });
  expect(await ok("checkout -b new")).toMatchObject({ branch: "new", files: [], changed: true });
  expect(await ok("checkout --detach")).toMatchObject({ branch: null, changed: true });
  expect(touched(await ok("checkout -- g"))).toEqual({ g: "/modified" });
});

test.each([
  ["--soft", {}],
  ["--mixed", { f: "modified/", g: "deleted/" }],
  ["--hard", { f: "modified/modified", g: "deleted/deleted" }],
])("reset %s says how far it reached", async (mode, files) => {
  const { ok, hash } = project("echo 2 >f; touch g; git add .; git commit -qm two");
  const [previous_hash, target] = [hash("HEAD"), hash("HEAD~")];
  const result = await ok(["reset", mode, "HEAD~"]);
  expect(result).toMatchObject({ hash: target, previous_hash, changed: true });
  expect(touched(result)).toEqual(files);
});

test("a stash is followed from push to pop", async () => {
  const { ok, hash } = project("echo 2 >f; touch new log; echo log >.git/info/exclude");
  const pushed = await ok(["stash", "-a", "-m", "half: done"]);
  const entry = { hash: hash("stash"), message: "On main: half: done" };
  expect([pushed.created, touched(pushed)]).toEqual([entry, { f: "/modified", log: "/deleted", new: "/deleted" }]);
  expect(await ok("stash")).toMatchObject({ created: null, changed: false });
  expect((await ok("stash list --date=iso")).items).toMatchObject([{ ...entry, ref: "stash@{0}", branch: "main" }]);
  expect((await ok("stash show -p")).items).toMatchObject([{ path: "f", patch: expect.stringContaining("-1\n+2\n") }]);
  const popped = await ok("stash pop 0");
  expect([popped.dropped, touched(popped)]).toEqual([[entry], { f: "/modified", log: "/added", new: "/added" }]);
});

test("a stash that conflicts is kept", async () => {
  const { git, ok, hash } = project("echo 2 >f; git stash -q; echo 3 >f; git commit -qam three");
  const { error, json } = await git("stash pop -q");
  expect([error.kind, json.conflicts, json.dropped]).toEqual(["conflict", ["f"], []]);
  const kept = hash("stash");
  expect((await ok("stash drop")).dropped).toMatchObject([{ hash: kept }]);
});

test("failures have their kinds", () =>
  project(`${CLASH}; echo local >f`).refuses({
    "merge missing": "not_found",
    "merge --ff-only side": "conflict",
    "switch side": "conflict",
    "switch -c side": "conflict",
    "checkout missing": "not_found",
    "rebase side": "conflict",
    "rebase --abort": "not_found",
    "rebase --autostash": "configuration",
    "stash pop": "not_found",
  }));
