import { expect, test } from "vitest";
import { ORIGIN, project } from "./changes.js";

const call = (box, name, input) => box.wrap("call git", { input: JSON.stringify({ name: `git_${name}`, input }) });

test.each([
  ["clone", { repository: "ext::true", directory: "copy" }],
  ["clone", { repository: ".", directory: "../copy" }],
  ["clone", { repository: ".", directory: "copy", config: "a.b=c" }],
  ["fetch", { repository: "ext::true" }],
  ["fetch", { upload_pack: "true" }],
  ["init", { directory: "../fresh" }],
  ["init", { separate_git_dir: "../fresh" }],
  ["push", { repository: "../origin.git", refspecs: ["main:new"] }],
  ["rebase", { upstream: "main", exec: "true" }],
  ["submodule_add", { repository: "ext::true" }],
  ["update_ref", { ref: "config", values: ["HEAD"] }],
  ["worktree_add", { path: "../second" }],
  ["worktree_remove", { worktree: "tree" }],
  ["worktree_remove", { worktree: "../tree" }],
])("a model may not call %s with %j", async (name, input) => {
  const { error } = await call(project(`${ORIGIN}; git worktree add -q ../tree`), name, input);
  expect(error?.kind).toBe("policy_denied");
});

test("a model can stage, commit and push", async () => {
  const box = project(`${ORIGIN}; touch .npmrc`);
  await call(box, "add", { paths: [".npmrc"] });
  await call(box, "commit", { message: ["two"] });
  await call(box, "push", { repository: "origin" });
  expect(box.sh("git -C ../origin.git ls-tree --name-only main")).toBe(".npmrc\nf\n");
});
