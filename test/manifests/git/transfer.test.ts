import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { IN_GERMAN } from "../../support/locales.js";
import { ORIGIN, project, touched } from "./changes.js";

const AHEAD = `${ORIGIN}; (cd ../other; echo 2 >f; git commit -qam two; git push -q)`;

test("init and clone name what they made", async () => {
  const { ok, cwd, hash } = project(ORIGIN);
  const made = { git_dir: `${cwd}/a b/.git`, branch: "trunk" };
  expect(await ok(["init", "-qb", "trunk", "a b"], IN_GERMAN)).toEqual({ ...made, existed: false, changed: true });
  expect(await ok(["init", "a b"])).toEqual({ ...made, existed: true, changed: null });
  expect(await ok("clone -q ../origin.git", IN_GERMAN)).toMatchObject({
    path: "origin",
    branch: "main",
    hash: hash("HEAD"),
  });
  const empty = await ok(["clone", "--bare", "a b", "it's"]);
  expect(empty).toMatchObject({ path: "it's", bare: true, hash: null, warnings: [expect.stringContaining("empty")] });
});

test("fetch and pull report the refs and files that moved", async () => {
  const { ok, hash } = project(AHEAD);
  const moved = { change: "updated", previous_hash: hash("HEAD"), hash: hash("HEAD", "../other") };
  expect((await ok("fetch -q")).refs).toEqual([{ ref: "refs/remotes/origin/main", ...moved }]);
  expect((await ok("fetch")).changed).toBe(false);
  const pulled = await ok("pull");
  expect([pulled.refs, touched(pulled)]).toEqual([[{ ref: "refs/heads/main", ...moved }], { f: "modified/modified" }]);
});

test("a fetch that moves no ref can still be a change", async () => {
  const { ok, hash } = project(`${AHEAD}; git clone -q --depth 1 "file://$PWD/../origin.git" ../shallow`);
  const fetched = await ok("fetch ../other main");
  expect(fetched).toMatchObject({ refs: [], fetch_head: hash("HEAD", "../other"), changed: true });
  expect(await ok("-C ../shallow fetch --unshallow")).toMatchObject({ refs: [], changed: true });
});

test("push says what became of each ref", async () => {
  const { ok, hash } = project(`${ORIGIN}; git push -q origin main:old main:same; git commit -q --allow-empty -m two`);
  const [now, before] = [hash("HEAD"), hash("HEAD~")];
  expect(await ok("push -n")).toMatchObject({ refs: [{ status: "fast_forward" }], changed: false });
  const { refs } = await ok("push -q origin main main:new :old main~:same", IN_GERMAN);
  expect(Object.fromEntries(refs.map((ref) => [ref.remote_ref, [ref.status, ref.previous_hash, ref.hash]]))).toEqual({
    "refs/heads/main": ["fast_forward", before, now],
    "refs/heads/new": ["created", null, now],
    "refs/heads/old": ["deleted", null, null],
    "refs/heads/same": ["up_to_date", before, before],
  });
  expect((await ok("push")).changed).toBe(false);
});

test("diverged branches are a conflict for push and pull", async () => {
  const { git, ok } = project(`${AHEAD}; echo 3 >f; git commit -qam three`);
  const pushed = await git("push");
  expect([pushed.error.kind, pushed.json.changed]).toEqual(["conflict", false]);
  expect(pushed.json.refs).toMatchObject([{ status: "rejected", reason: "fetch first" }]);
  expect((await git("pull")).error).toMatchObject({ kind: "conflict", hint: expect.stringContaining("--rebase") });
  expect((await git("pull --no-rebase")).json.conflicts).toEqual(["f"]);
  expect((await ok("push --force-with-lease")).refs).toMatchObject([{ status: "forced" }]);
});

test("what a pre-push hook prints is kept apart from the refs", async () => {
  const { git, ok, write } = project(ORIGIN);
  write(".git/hooks/pre-push", "#!/bin/sh\necho To do; printf checked; exit $CODE", 0o755);
  const failed = await git("push origin main:x", { env: { CODE: "1" } });
  expect([failed.error.kind, failed.json.hook_output]).toEqual(["tool_failed", "To do\nchecked"]);
  const passed = await ok("push origin main:x", { env: { CODE: "0" } });
  expect(passed).toMatchObject({ hook_output: "To do\nchecked", refs: [{ url: "../origin.git", status: "created" }] });
});

test("remotes are listed, compared and pruned", async () => {
  const { ok } = project(`${ORIGIN}; git update-ref refs/remotes/origin/gone HEAD; git config pull.rebase true
    git config branch.main.rebase true; git remote add two 'a (push)'; git remote set-url --add two b`);
  expect((await ok("remote")).items[1]).toEqual({ name: "two", fetch_url: "a (push)", push_urls: ["a (push)", "b"] });
  expect((await ok("remote show origin", IN_GERMAN)).items).toMatchObject([
    { head_branch: "main", branches: [{ state: "tracked" }, { state: "stale" }], pulls: [{ rebase: true }] },
  ]);
  const refs = [{ ref: "refs/remotes/origin/gone", change: "deleted" }];
  expect(await ok("remote prune -n origin")).toMatchObject({ refs, changed: false });
  expect(await ok("remote prune origin")).toMatchObject({ refs, changed: true });
});

test("submodules are followed from add to deinit", async () => {
  const { ok, sh, hash } = project(`${AHEAD}; git config --global protocol.file.allow always`);
  const [path, latest] = ["lib (v1)", hash("HEAD", "../other")];
  const added = await ok(["submodule", "add", "../origin.git", path]);
  expect(added.submodules).toEqual([{ path, change: "created", hash: latest, previous_hash: null }]);
  sh("git commit -qm lib; git -C lib* checkout -q HEAD~");
  expect((await ok("submodule")).items).toMatchObject([{ path, state: "different", hash: hash("HEAD~") }]);
  expect((await ok("submodule update")).submodules).toMatchObject([{ change: "updated", hash: latest }]);
  sh('echo edit >"lib (v1)/f"');
  expect(await ok("submodule update --force")).toMatchObject({ submodules: [], changed: null });
  expect((await ok("submodule deinit --all")).submodules).toMatchObject([{ change: "deleted" }]);
  expect((await ok("submodule status")).items).toMatchObject([{ path, state: "uninitialized", description: null }]);
});

test.each([
  [401, "auth"],
  [404, "not_found"],
  [503, "unavailable"],
])("HTTP status %d is %s, and the password stays out of it", async (status, kind) => {
  const server = createServer((_request, response) =>
    response.writeHead(status, { "WWW-Authenticate": "Basic" }).end(),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://me:hunter2@127.0.0.1:${server.address().port}/x.git`;
  const { error, stdout, stderr } = await project().git(["push", url, "main"]);
  expect([error.kind, stdout]).toEqual([kind, ""]);
  expect(stderr).not.toContain("hunter2");
});

test("failures have their kinds", () =>
  project(`${ORIGIN}; git switch -qc alone`).refuses({
    push: "configuration",
    pull: "configuration",
    "push origin missing": "not_found",
    "fetch origin missing": "not_found",
    "clone ../origin.git ../other": "conflict",
    "remote add origin x": "conflict",
    "remote remove missing": "not_found",
  }));
