import { expect, test } from "vitest";
import { ORIGIN, project } from "./changes.js";

test("init does not call a repository unchanged, since it may have mended it", async () => {
  const { ok, sh } = project("rm .git/description");
  expect(await ok("init")).toMatchObject({ existed: true, changed: null });
  expect(sh("ls .git")).toContain("description");
});

test("deleting a remote's HEAD is a change even if its branch is gone", async () => {
  const { ok } = project(`${ORIGIN}; git symbolic-ref refs/remotes/origin/HEAD refs/remotes/origin/gone`);
  expect((await ok("remote set-head -d origin")).changed).toBe(true);
  expect((await ok("remote set-head -d origin")).changed).toBe(false);
});

test("a forced copy onto the same commit is not called unchanged, since it writes the reflog", async () => {
  const { ok, sh } = project("git branch twin");
  const before = sh("git reflog twin");
  expect((await ok("branch -C main twin")).changed).toBeNull();
  expect(sh("git reflog twin")).not.toBe(before);
});

test("a setting is new in its own file although another scope has it", async () => {
  const { ok } = project();
  expect((await ok("config user.name Test")).settings).toEqual([{ key: "user.name", change: "created" }]);
  expect((await ok("config --unset user.name")).settings).toEqual([{ key: "user.name", change: "deleted" }]);
});

test("a setting is seen in the file that GIT_CONFIG names", async () => {
  const { ok, root } = project();
  const { settings } = await ok("config a.b c", { env: { GIT_CONFIG: `${root}/named` } });
  expect(settings).toEqual([{ key: "a.b", change: "created" }]);
});

test("a symbolic ref that only follows its target has not changed", async () => {
  const { ok } = project(
    "git branch a; git symbolic-ref refs/heads/link refs/heads/a; git commit -q --allow-empty -m 2",
  );
  expect((await ok("branch -f a main")).refs).toMatchObject([{ ref: "refs/heads/a", change: "updated" }]);
});

test("remotes are listed with no URL, only a push URL, or several", async () => {
  const { ok } = project(`git config remote.a.prune true; git config remote.b.pushurl ../b
    git remote add c ../c; git remote set-url --add c '../d (fetch)'`);
  expect((await ok("remote -v")).items).toEqual([
    { name: "a", fetch_url: null, push_urls: [] },
    { name: "b", fetch_url: null, push_urls: ["../b"] },
    { name: "c", fetch_url: "../c", push_urls: ["../c", "../d (fetch)"] },
  ]);
});
