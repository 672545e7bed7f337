import { expect, test } from "vitest";
import { CLASH, ORIGIN, project } from "./changes.js";

function briefly(setup) {
  const box = project(setup);
  return { ...box, brief: async (words) => (await box.wrap(`--view brief git -- ${words}`)).json };
}

test("a commit gives its short hash and git's counts", async () => {
  const { brief, sh } = briefly("echo 2 >f; touch new; git add .");
  expect(await brief("commit -m two")).toEqual({
    branch: "main",
    short_hash: sh("git rev-parse --short HEAD").trim(),
    subject: "two",
    count: 2,
    summary: ["2 files changed, 1 insertion(+), 1 deletion(-)", "create mode 100644 new"],
    changed: true,
  });
});

test("a change of many files stays small", async () => {
  const { brief, sh } = briefly("git switch -qc side; mkdir d; touch d/{1..300}");
  expect(await brief("add .")).toEqual({ count: 300, changed: true });
  expect((await brief("commit -m many")).summary).toEqual([expect.stringMatching(/^300 files changed/)]);
  expect(await brief("switch main")).toEqual({ changed: true });
  expect((await brief("merge side")).summary).toHaveLength(3);
  expect(await brief("mv d e")).toEqual({ count: 301, changed: true });
  sh("git commit -qm moved");
  expect(await brief("rm -r e")).toEqual({ count: 300, changed: true });
});

test("a commit that is not made says why", async () => {
  const { notes, changed } = await briefly("echo 2 >f").brief("commit -m x");
  expect([changed, notes.join("\n")]).toEqual([false, expect.stringMatching(/not staged[\s\S]*modified: +f/)]);
});

test("checkout names a file only if it is left with local changes", async () => {
  const { brief, sh } = briefly(`echo 1 >g; git add g; git commit -qm g; ${CLASH}`);
  expect(await brief("checkout side")).toEqual({ count: 1, changed: true });
  sh("echo 2 >g");
  expect((await brief("checkout main")).notes).toEqual(["M\tg"]);
});

test("a conflict gives what needs acting on", async () => {
  expect(await briefly(CLASH).brief("merge side")).toMatchObject({ conflicts: ["f"], operation: "merge" });
});

test("a push leaves out the refs that are up to date", async () => {
  const { brief } = briefly(`${ORIGIN}; git branch new`);
  const notes = ["To ../origin.git", "*\trefs/heads/new:refs/heads/new\t[new branch]"];
  expect(await brief("push --all")).toEqual({ count: 1, changed: true, notes });
});

test.each(["commit -qam two", "stash -q", "checkout -qb new", "reset -q --hard", "push -q", "pull -q", "rm -qf f"])(
  "%s is silent behind a shim",
  async (words) => {
    const { wrap } = project(`${ORIGIN}; echo 2 >f`);
    expect(await wrap(`--shim typed git -- ${words}`)).toMatchObject({ exitCode: 0, stdout: "", stderr: "" });
  },
);
