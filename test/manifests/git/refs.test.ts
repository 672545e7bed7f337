import { expect, test } from "vitest";
import { IN_GERMAN } from "../../support/locales.js";
import { needs } from "../../support/needs.js";
import { CLASH, ORIGIN, project } from "./changes.js";

test("branches come with their upstreams, whatever the user's settings", async () => {
  needs("a German locale");
  const { ok, hash, cwd } = project(`${CLASH}; ${ORIGIN}
    git branch -qu main side; git branch -q --track lost side; git config branch.lost.merge refs/heads/none
    git tag side; git config color.ui always; git config column.ui always`);
  expect((await ok("branch -avv", IN_GERMAN)).items).toMatchObject([
    { name: "lost", upstream_gone: true, ahead: null },
    { name: "main", current: true, hash: hash("main"), upstream: "origin/main", ahead: 0, behind: 0, worktree: cwd },
    { name: "side", current: false, subject: "side", ahead: 1, behind: 1, remote: false },
    { name: "origin/main", ref: "refs/remotes/origin/main", remote: true, upstream: null, behind: null },
  ]);
});

test("a detached HEAD is listed without a name", async () => {
  const { ok } = project("git switch -q --detach");
  expect((await ok("branch")).items).toMatchObject([
    { name: null, current: true },
    { name: "main", current: false },
  ]);
  expect(await ok("branch --show-current")).toEqual({ name: null });
});

test("an operand is a pattern only where git takes it for one", async () => {
  const { ok, sh } = project(`${CLASH}; git tag v1`);
  const names = async (words) => (await ok(words)).items.map(({ name }) => name);
  expect(await names("branch --list s*")).toEqual(["side"]);
  expect(await names("branch --merged side")).toEqual(["side"]);
  expect(await names("-C . branch --no-merged")).toEqual(["side"]);
  expect(await names("tag -n v2")).toEqual([]);
  expect((await ok("branch -v made")).refs).toMatchObject([{ ref: "refs/heads/made", change: "created" }]);
  expect(sh("git tag")).toBe("v1\n");
});

test.each([
  "branch x",
  "branch --sort=refname x",
  "branch --list --no-list x",
  "branch --del main",
  "tag -i x",
  "config a.b c",
  "config --includes a.b c",
  "clean -n --no-dry-run -f",
  "apply --check --apply x",
  "submodule foreach true",
  "stash",
])("--read-only refuses git %s", async (words) => {
  const { error } = await project().wrap(`--read-only git -- ${words}`);
  expect(error.kind).toBe("policy_denied");
});

test("changes to branches are reported with the commits that they had", async () => {
  const { ok, git, hash } = project(CLASH);
  const side = hash("side");
  expect((await ok("branch -m side renamed")).refs).toEqual([
    { ref: "refs/heads/side", change: "deleted", hash: null, previous_hash: side },
    { ref: "refs/heads/renamed", change: "created", hash: side, previous_hash: null },
  ]);
  expect((await ok("branch -u renamed")).settings).toContainEqual({
    key: "branch.main.merge",
    change: "created",
    value: "refs/heads/renamed",
  });
  expect((await ok("branch --unset-upstream renamed")).changed).toBe(false);
  const { error, json } = await git("branch -D renamed missing");
  expect([error.kind, json.refs[0].previous_hash, json.changed]).toEqual(["not_found", side, true]);
});

test("renaming a branch without commits is a change", async () => {
  const { ok } = project("git checkout -q --orphan fresh");
  expect((await ok("branch -m other")).changed).toBe(true);
});

test("tags give the tagged object, annotated or not", async () => {
  const { ok, hash } = project("git tag blob HEAD:f");
  const { refs } = await ok(["tag", "-m", "title", "-m", "more", "v1"]);
  expect(refs).toMatchObject([{ ref: "refs/tags/v1", hash: hash("v1") }]);
  expect((await ok("tag")).items).toMatchObject([
    { name: "blob", hash: hash("HEAD:f"), annotated: false, date: null },
    { name: "v1", hash: hash("HEAD"), object: hash("v1"), annotated: true, subject: "title", body: "more\n" },
  ]);
  expect((await ok("tag -d v1")).refs).toMatchObject([{ change: "deleted" }]);
});

test("working trees are followed from add to remove", async () => {
  const { ok, root, hash } = project();
  const path = `${root}/two\nlines`;
  const added = await ok(["worktree", "add", "-b", "fix", path]);
  expect(added.worktrees).toMatchObject([{ path, branch: "fix", hash: hash("HEAD"), change: "created" }]);
  await ok(["worktree", "lock", "--reason", "a\nb", path]);
  expect((await ok("worktree list")).items).toMatchObject([
    { locked: false },
    { path, locked: true, lock_reason: "a\nb" },
  ]);
  expect((await ok(["worktree", "remove", "-ff", path])).worktrees).toMatchObject([{ path, change: "deleted" }]);
});

test("failures have their kinds", () =>
  project(`${CLASH}; git tag v1`).refuses({
    "branch side": "conflict",
    "branch a..b": "usage",
    "branch -d side": "conflict",
    "branch -u missing": "not_found",
    "tag v1": "conflict",
    "tag -a v2": "tty_required",
    "worktree add ../again main": "conflict",
    "worktree remove missing": "not_found",
  }));
