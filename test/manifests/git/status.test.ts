import { expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { DIVERGED, ODD_NAMES, pluck, repository } from "./repositories.js";

test("names come back exactly, from the top of the working tree", async () => {
  const repo = repository("mkdir sub; touch $'\\xff'");
  for (const name of ODD_NAMES) repo.write(name, "");
  const { json } = await repo.git("-C sub status -sb -uall");
  expect(pluck(json.items, "path")).toEqual([...ODD_NAMES, "\ufffd"]);
  expect(json.items.at(-1).path_base64).toBe("/w==");
  expect(json).toMatchObject({ branch: "main", hash: null, upstream: null, ahead: null, stashes: 0, operation: null });
});

test("renames, changes of type and submodules", async () => {
  const repo = repository(`
    git init -q m; (cd m; commit inner); seq 9 >old; echo 1 >link; commit one 2>/dev/null
    git mv old '# new'; echo 10 >>'# new'; ln -sf old link; touch m/stray`);
  expect((await repo.git("status")).items).toMatchObject([
    { path: "# new", original_path: "old", index: "renamed", worktree: "modified" },
    { path: "link", index: null, worktree: "type_changed", submodule: null },
    { path: "m", submodule: { commit_changed: false, modified: false, untracked: true } },
  ]);
});

test("the upstream and the stash", async () => {
  const repo = repository(`${DIVERGED}; git branch -qu side; commit more; echo 4 >f; git stash -q`);
  const { json } = await repo.git("status");
  expect(json).toMatchObject({ items: [], hash: repo.hash("HEAD"), upstream: "side", ahead: 2, behind: 1, stashes: 1 });
});

test.each([
  ["merge", "git merge side", "main"],
  ["rebase", "git rebase side", null],
  ["cherry-pick", "git cherry-pick side", "main"],
  ["revert", "git revert side", "main"],
])("a conflict in a %s", async (operation, command, branch) => {
  const { json } = await repository(`${DIVERGED}; ! ${command}`).git("status -- f");
  const items = [{ path: "f", index: "unmerged", worktree: "unmerged", conflict: "both_modified" }];
  expect(json).toMatchObject({ operation, branch, items });
});

test.each([
  ["am", "git format-patch -1 --stdout side | git am || :"],
  ["bisect", "git bisect start"],
  ["revert", "git revert side main || :; echo 5 >f; commit resolved"],
])("%s is seen without a conflict", async (operation, script) => {
  expect((await repository(`${DIVERGED}; ${script}`).git("status")).json.operation).toBe(operation);
});

test("an error has its kind in any language", async () => {
  needs("a German locale");
  const env = { LC_ALL: "de_DE.UTF-8", LANGUAGE: "de" };
  expect((await repository("rm -rf .git").git("status", { env })).error.kind).toBe("not_found");
});
