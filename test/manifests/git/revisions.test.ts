import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { DIVERGED, pluck, repository } from "./repositories.js";

test("rev-parse pairs answers with questions, and never gives an echo as one", async () => {
  const repo = repository(`${DIVERGED}; git init -q $'a\\nb'`);
  expect((await repo.git("rev-parse --git-dir side --abbrev-ref HEAD")).items).toEqual([
    { query: "--git-dir", value: ".git" },
    { query: "side", value: repo.hash("side") },
    { query: "HEAD", value: "main" },
  ]);
  expect(pluck((await repo.git("-C a\nb rev-parse --show-toplevel")).items, "value")).toEqual([`${repo.cwd}/a\nb`]);
  expect(await repo.git("rev-parse missing")).toMatchObject({ stdout: "", error: { kind: "not_found" } });
  expect(await repo.git("rev-parse -q --verify missing")).toMatchObject({ exitCode: 1, items: [] });
});

test("describe is not misled by a tag that looks like a description", async () => {
  const repo = repository("echo 1 >f; commit one");
  expect((await repo.git("describe")).error.kind).toBe("not_found");
  expect((await repo.git("describe --always")).json).toMatchObject({ name: repo.hash("HEAD").slice(0, 7), tag: null });
  repo.sh("git tag v1-2-gabcd; echo 2 >f");
  const { json } = await repo.git("describe --tags --dirty");
  expect(json).toMatchObject({ name: "v1-2-gabcd-dirty", tag: "v1-2-gabcd", distance: 0, dirty: true });
  repo.sh("commit two");
  for (const words of ["describe --tags", "describe --tags --abbrev=0", "describe --contains HEAD~"]) {
    expect((await repo.git(words)).json).toMatchObject({ name: repo.sh(`git ${words}`).trim(), tag: "v1-2-gabcd" });
  }
});

test("ancestry is a result or the outcome", async () => {
  const repo = repository(DIVERGED);
  expect((await repo.git("merge-base main side")).items).toEqual([{ hash: repo.hash("main~") }]);
  expect((await repo.git("merge-base --is-ancestor main~ side")).json).toEqual({ is_ancestor: true });
  expect(await repo.git("merge-base --is-ancestor main side")).toMatchObject({
    exitCode: 1,
    json: { is_ancestor: false },
  });
  expect(await repo.git("merge-base --is-ancestor main missing")).toMatchObject({ stdout: "", exitCode: 4 });
  expect((await repo.git("cherry main side")).items).toMatchObject([{ subject: "side", in_upstream: false }]);
});

test("refs, local and remote", async () => {
  const repo = repository("commit one; git tag -am First v1");
  const [tag, commit] = [repo.hash("v1"), repo.hash("HEAD")];
  for (const words of ["ls-remote --tags .", "show-ref --tags -d"]) {
    expect(pluck((await repo.git(words)).items, "ref", "hash", "peeled")).toEqual([
      ["refs/tags/v1", tag, false],
      ["refs/tags/v1", commit, true],
    ]);
  }
  expect((await repo.git("for-each-ref refs/tags")).items).toMatchObject([{ hash: tag, peeled_hash: commit }]);
  for (const words of ["ls-remote --exit-code . missing", "show-ref --verify --quiet refs/heads/missing"]) {
    expect(await repo.git(words)).toMatchObject({ exitCode: 1, items: [] });
  }
  repo.sh("git checkout -q --detach");
  expect(await repo.git("symbolic-ref -q HEAD")).toMatchObject({ exitCode: 1, json: { target: null } });
});

test("a server's refusals have their kinds, and a password is not repeated", async () => {
  const server = createServer(({ url }, response) => response.writeHead(Number(url.slice(1, 4))).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const repo = repository();
  const host = `127.0.0.1:${server.address().port}`;
  expect((await repo.git(`ls-remote http://${host}/401`)).error.kind).toBe("auth");
  for (const [status, kind] of Object.entries({
    403: "auth",
    404: "not_found",
    429: "rate_limit",
    503: "unavailable",
  })) {
    const { error, stderr } = await repo.git(`ls-remote http://user:secret@${host}/${status}`);
    expect(error.kind).toBe(kind);
    expect(stderr).not.toContain("secret");
  }
});
