// What a model reads of git's reading commands.
import { expect, test } from "vitest";
import { DIVERGED, repository } from "./repositories.js";

const HISTORY = "echo 1 >f; commit one; git tag -am First v1; echo 2 >>f; commit two -m Why.";

/** A repository with `brief`, which gives a model's view as JSON, and `typed`, what an agent gets behind a shim. */
function viewed(setup) {
  const repo = repository(setup);
  return {
    ...repo,
    brief: async (words) => (await repo.wrap(`--view brief git -- ${words}`)).json,
    typed: async (words) => (await repo.wrap(`--shim typed git -- ${words}`)).stdout,
    short: (revision) => repo.sh(`git rev-parse --short '${revision}'`).trim(),
  };
}

test("a commit has what the flags would show", async () => {
  const { brief, hash, short } = viewed(HISTORY);
  const line = { short_hash: short("HEAD"), subject: "two" };
  expect((await brief("log -1 --oneline")).items).toEqual([line]);
  expect((await brief("log -1")).items).toEqual([
    {
      hash: hash("HEAD"),
      author_name: "Test",
      author_email: "test@example.invalid",
      author_date: expect.any(String),
      subject: "two",
      body: "Why.",
    },
  ]);
  for (const [flag, file] of [
    ["--name-only", { path: "f" }],
    ["--name-status", { path: "f", status: "modified" }],
    ["--stat", { path: "f", additions: 1, deletions: 0 }],
  ]) {
    expect((await brief(`log -1 --oneline ${flag}`)).items).toEqual([{ ...line, files: [file] }]);
    expect((await brief(`diff ${flag} v1`)).items).toEqual([file]);
  }
  expect(await brief("diff --shortstat v1")).toEqual({ count: 1, additions: 1, deletions: 0 });
});

test("a merge names its parents, and a tag its date", async () => {
  const { brief, short } = viewed(`
    ${DIVERGED}; git merge -q -s ours side; GIT_COMMITTER_DATE=2001-02-03T04:05:06+0100 git tag -am First v1`);
  const [{ merge_of, tag }] = (await brief("show -s v1")).items;
  expect(merge_of).toEqual([short("HEAD^1"), short("HEAD^2")]);
  expect(tag).toMatchObject({ name: "v1", date: "2001-02-03T04:05:06+01:00", message: "First" });
});

test("text to be read or copied stays git's own, and silence stays silence", async () => {
  const { typed, sh } = viewed(`${HISTORY}; printf '\\t"3"\\n' >>f`);
  for (const words of [
    "diff",
    "diff --stat -p",
    "show",
    "log -p",
    "log --graph --oneline",
    "blame HEAD f",
    "grep -C1 2",
    "rev-parse HEAD",
    "branch --show-current",
    "diff --quiet",
    "grep -q 1",
  ]) {
    expect(await typed(words), words).toBe(sh(`git ${words} || :`));
  }
});

test("status keeps the branch and the steps left in a rebase", async () => {
  const { brief, short } = viewed(`${DIVERGED}; for n in a b c; do touch $n; commit $n; done; ! git rebase side`);
  const step = (revision) => expect.stringMatching(`^pick ${short(revision)} `);
  expect(await brief("status")).toEqual({
    items: [{ path: "f", index: "unmerged", worktree: "unmerged", conflict: "both_modified" }],
    total: 1,
    operation: "rebase",
    progress: {
      branch: "main",
      onto: short("side"),
      steps_done: 1,
      steps_left: 3,
      last_steps: [step("main~3")],
      next_steps: [step("main~2"), step("main~")],
    },
  });
});

test.each([
  ["git checkout -q v1", { detached: "HEAD detached at v1" }],
  ["git switch -q --orphan new", { branch: "new", unborn: true }],
  ["git branch up; git branch -qu up; git branch -qD up", { branch: "main", upstream: "up", upstream_gone: true }],
  ["git branch up v1; git branch -qu up", { branch: "main", upstream: "up", ahead: 1 }],
  ["git sparse-checkout set d", { branch: "main", sparse: true }],
  ["git sparse-checkout set d; git sparse-checkout disable", { branch: "main" }],
  ["git bisect start", { branch: "main", operation: "bisect", progress: { branch: "main" } }],
])("status after %s", async (script, state) => {
  expect(await viewed(`${HISTORY}; ${script}`).brief("status")).toEqual({ items: [], total: 0, ...state });
});

test("status names the commit that is being picked, and --short only the paths", async () => {
  const { brief, short } = viewed(`${DIVERGED}; ! git cherry-pick side`);
  expect((await brief("status")).progress).toEqual({ commit: short("side") });
  expect(Object.keys(await brief("status -s"))).toEqual(["items", "total"]);
});

test("lists give names, and more with their flags", async () => {
  const { brief, short, root } = viewed(`
    ${HISTORY}; git worktree add -q ../fix; git remote add origin https://me:secret@example.invalid/r`);
  const url = "https://me:***@example.invalid/r";
  for (const [words, items] of Object.entries({
    branch: [
      { name: "fix", other_worktree: `${root}/fix` },
      { name: "main", current: true },
    ],
    "branch -v --list main": [{ name: "main", current: true, short_hash: short("main"), subject: "two" }],
    tag: [{ name: "v1" }],
    "tag -n": [{ name: "v1", subject: "First" }],
    remote: [{ name: "origin" }],
    "remote -v": [{ name: "origin", fetch_url: url, push_urls: [url] }],
    "config --get-regexp user.name": [{ key: "user.name", value: "Test" }],
    "reflog -1": [{ short_hash: short("HEAD"), selector: "HEAD@{0}", message: "commit: two" }],
    "grep -n 2": [{ path: "f", line_number: 2, text: "2" }],
    "ls-files": [{ path: "f" }],
    "ls-tree --name-only HEAD": [{ path: "f" }],
  })) {
    expect((await brief(words)).items, words).toEqual(items);
  }
  expect(await brief("ls-remote --get-url origin")).toEqual({ url });
});

test("a change is one small object, with the commit that a deleted branch had", async () => {
  const { brief, short } = viewed(HISTORY);
  expect(await brief("branch fix")).toEqual({ changed: true });
  expect(await brief("config user.name Other")).toEqual({ changed: true });
  expect(await brief("branch -d fix")).toEqual({
    changed: true,
    notes: [`Deleted branch fix (was ${short("HEAD")}).`],
  });
});
