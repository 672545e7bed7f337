import { expect, test } from "vitest";
import { project, touched } from "./changes.js";

/** How many git processes a wrapped call starts, by git's own trace. */
async function processesOf({ ok, sh, root }, words) {
  await ok(words, { env: { GIT_TRACE: `${root}/trace` } });
  return Number(sh("grep -c 'built-in: git' ../trace; rm ../trace"));
}

test("a new branch, an add and a commit take three processes each", async ({ skip }) => {
  const box = project("echo 2 >f; git config maintenance.auto false");
  // With reftable, only a further process before and after shows a cherry-pick in progress.
  if (box.env.GIT_DEFAULT_REF_FORMAT === "reftable") skip();
  for (const words of ["switch -c b", "checkout -b c", "add f", "commit -m two"]) {
    expect([words, await processesOf(box, words)]).toEqual([words, 3]);
  }
});

test("looking runs no filter and no monitor", async () => {
  const { ok, sh } = project(`echo 'f filter=c' >.git/info/attributes; touch -d 2000-01-01 f; git add f
    echo 2 >f; touch new
    git config filter.c.clean 'touch ../filtered; cat'`);
  await ok("switch -c b");
  await ok("add new");
  sh("git config core.fsmonitor 'touch ../monitored; false'");
  await ok("switch -c c");
  expect(sh("ls ..")).not.toMatch(/filtered|monitored/);
});

test.each(["--assume-unchanged", "--skip-worktree"])("an edit that %s hides is seen when it is lost", async (mark) => {
  const { ok, sh } = project(`git update-index ${mark} f; echo precious >f`);
  const result = await ok("checkout --ignore-skip-worktree-bits -- f");
  expect(sh("cat f")).toBe("1\n");
  expect([touched(result), result.changed]).toEqual([{ f: "/modified" }, true]);
});

test.each(["--sparse-index", "--no-sparse-index"])(
  "files outside a checkout with %s change only in the index",
  async (flag) => {
    const { ok } = project(`mkdir in out; echo 1 | tee in/a out/b >out/c; git add .; git commit -qm two; git branch old
    echo 2 | tee in/a out/b >out/d; rm out/c; git add .; git commit -qm three; git sparse-checkout set ${flag} in`);
    const inside = { "in/a": "modified/modified", "out/b": "modified/" };
    expect(touched(await ok("switch old"))).toEqual({ ...inside, "out/c": "added/", "out/d": "deleted/" });
    expect(touched(await ok("reset --hard main"))).toEqual({ ...inside, "out/c": "deleted/", "out/d": "added/" });
  },
);

test.each(["commit -am mine", "commit -qam mine"])("%s describes its own commit, not a hook's", async (words) => {
  const { ok, write, hash } = project("echo 2 >f");
  const hook = '#!/bin/sh\nrm "$0"; touch log; git add log; git commit -m hook';
  write(".git/hooks/post-commit", hook, 0o755);
  expect(await ok(words)).toMatchObject({ hash: hash("HEAD~"), subject: "mine", files: [{ path: "f" }] });
});

test("an intended path is added when its content is staged, even if that is empty", async () => {
  const { ok } = project("touch empty; echo 1 >full; git add -N .");
  expect(touched(await ok("add ."))).toEqual({ empty: "added/", full: "added/" });
});

test("a quiet commit in a partial clone downloads nothing", async () => {
  const { ok, sh, hash } = project(`echo 2 >f; git commit -qam two; git config uploadpack.allowFilter true
    git clone -q --filter=blob:none "file://$PWD" ../partial`);
  const objects = () => sh("ls ../partial/.git/objects/pack");
  const before = objects();
  const commit = await ok("-C ../partial commit -q --amend -m again");
  expect(commit).toMatchObject({ hash: hash("HEAD", "../partial"), files: [{ path: "f", additions: null }] });
  expect(objects()).toBe(before);
});

test("a branch whose commit is missing spoils no change", async () => {
  const { ok, sh } = project();
  sh(`git rev-parse HEAD | tr 0-9a-f 1 >.git/refs/heads/dead || true`);
  expect((await ok("branch new")).refs).toMatchObject([{ ref: "refs/heads/new" }]);
});

test("names that git and JavaScript sort differently are compared by name", async () => {
  const { ok } = project("echo 1 | tee a Ａ 😀 $'\\xff' >z; git add .; rm Ａ; echo 2 >😀; echo 1 >Ｂ");
  expect(touched(await ok("add -A"))).toEqual({ Ａ: "deleted/", Ｂ: "added/", "😀": "modified/" });
});

test("a key is free again after a locked index, but not after a pull that has fetched", async () => {
  const { wrap, sh } = project("touch .git/index.lock");
  const commit = "--idempotency-key k git -- commit --allow-empty -m two";
  expect((await wrap(commit)).error.kind).toBe("unavailable");
  sh("rm .git/index.lock; git clone -q . ../copy");
  expect((await wrap(commit)).json.changed).toBe(true);

  const pull = "--idempotency-key p git -- -C ../copy pull";
  sh("touch ../copy/.git/index.lock");
  const first = await wrap(pull);
  sh("rm ../copy/.git/index.lock");
  expect([first.error.kind, (await wrap(pull)).error.kind]).toEqual(["unavailable", "unavailable"]);
});
