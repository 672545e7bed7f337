import { expect, test } from "vitest";
import { IN_GERMAN } from "../../support/locales.js";
import { CLASH, ORIGIN, project } from "./changes.js";

test("commit --dry-run tells what would be committed from what would be left out", async () => {
  const { ok, git, hash, sh } = project(`git mv f 'a -> b'; echo 2 >>'a -> b'; touch $'new\\nfile'`);
  const head = hash("HEAD");
  expect((await ok("commit --dry-run", IN_GERMAN)).items).toEqual([
    { path: "a -> b", original_path: "f", index: "renamed", worktree: "modified", conflict: null },
    { path: "new\nfile", original_path: null, index: null, worktree: "untracked", conflict: null },
  ]);
  expect((await ok("commit --dry-run --short -a -uno")).items.map(({ worktree }) => worktree)).not.toContain(
    "modified",
  );
  expect(hash("HEAD")).toBe(head);
  expect((await git("commit --dry-run missing")).error.kind).toBe("not_found");
  sh("git reset -q --hard");
  expect(await git("commit --dry-run -uno")).toMatchObject({ exitCode: 1, items: [], error: undefined });
});

test("commit --dry-run names a conflict", async () => {
  const { git } = project(`${CLASH}; git merge side || true`);
  expect((await git("commit --dry-run")).items).toMatchObject([{ path: "f", conflict: "both_modified" }]);
});

test("fetch --dry-run lists each kind of update and makes none", async () => {
  const { ok, git, hash, sh } =
    project(`${ORIGIN}; git push -q origin main:gone main:forced; git config fetch.output compact
    cd ../other; git commit -q --allow-empty -m two; git tag v1; git push -q origin main main:new :gone v1
    git commit -q --amend --allow-empty -m x; git push -qf origin "$(git commit-tree -m y HEAD^{tree})":refs/heads/forced`);
  const refs = sh("git for-each-ref");
  const { items } = await ok("fetch --dry-run --prune -q", IN_GERMAN);
  expect(Object.fromEntries(items.map(({ local_ref, status }) => [local_ref, status]))).toEqual({
    "origin/gone": "deleted",
    "origin/forced": "forced",
    "origin/main": "fast_forward",
    "origin/new": "created",
    v1: "created",
  });
  expect(items).toContainEqual(
    expect.objectContaining({ remote_ref: "main", previous_hash: hash("HEAD"), hash: hash("main", "../origin.git") }),
  );
  expect((await ok("fetch --dry-run origin main")).items[0]).toMatchObject({ local_ref: "FETCH_HEAD" });
  expect(sh("git for-each-ref")).toBe(refs);
  expect((await git("fetch --dry-run nowhere")).error.kind).toBe("not_found");
  sh("git remote add second ../other; git fetch -q --all");
  expect((await ok("fetch --dry-run --all")).items).toEqual([]);
});

test("grep -q answers without giving the line", async () => {
  const { ok, git } = project();
  expect(await ok("grep -ql 1")).toEqual({ matched: true });
  expect(await git("grep -q absent")).toMatchObject({ exitCode: 1, json: { matched: false } });
});

test("log gives reflog entries and sources", async () => {
  const { ok, hash } = project(CLASH);
  expect((await ok("log -g -2 --stat")).items).toMatchObject([
    { hash: hash("main"), reflog: { selector: "HEAD@{0}", message: "commit: main" }, files: [{ path: "f" }] },
    { hash: hash("main~"), reflog: { selector: "HEAD@{1}", message: "checkout: moving from side to main" } },
  ]);
  expect((await ok("log -g -1 --date=relative")).items[0].reflog.selector).toMatch(/^HEAD@\{\d{4}-.*T/);
  expect((await ok("log --source side -1")).items).toMatchObject([{ source: "side", reflog: null, mark: null }]);
});

test("stash list gives each entry's files when asked", async () => {
  const { ok } = project("echo 2 >f; git stash -q; touch 'a b'; git add .; git stash -qm tab");
  expect((await ok("stash list")).items).toMatchObject([{ index: 0, files: null }, { index: 1 }]);
  expect((await ok("stash list --stat")).items).toMatchObject([
    { message: "On main: tab", files: [{ path: "a b", status: "added" }] },
    { files: [{ path: "f", additions: 1, deletions: 1 }] },
  ]);
  expect((await ok("stash list -p")).items[1].files[0].patch).toContain("-1\n+2\n");
});

test("other spellings reach their commands", async () => {
  const { ok, sh, hash } = project(`${ORIGIN}; ${CLASH}`);
  expect(`git version ${(await ok("--version")).version}\n`).toBe(sh("git --version"));
  expect((await ok("remote show")).items).toEqual([{ name: "origin" }]);
  expect((await ok("remote -v show origin")).items).toMatchObject([{ head_branch: "main" }]);
  expect((await ok("branch -C main side")).refs).toMatchObject([{ ref: "refs/heads/side", hash: hash("main") }]);
  expect((await ok("-C . branch")).items).toHaveLength(2);
});
