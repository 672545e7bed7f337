// A wrapped call must not make git read, filter or download more than the caller's own call would.
import { expect, test } from "vitest";
import { pluck, repository } from "./repositories.js";

/** The folder `partial` has only the last commit's files, and cannot reach the repository that has the rest. */
const OFFLINE_CLONE = `
  echo 1 >f; commit one; echo 2 >f; commit two; echo 3 >f; commit three; git config uploadpack.allowFilter true
  git clone -q --filter=blob:none "file://$PWD" partial; git -C partial remote set-url origin /nonexistent`;

test("names are listed without the content of files", async () => {
  const repo = repository(OFFLINE_CLONE);
  const file = { path: "f", status: "modified", additions: null, binary: null };
  for (const words of ["log --name-only", "log --raw", "log --summary", "show --name-status HEAD~"]) {
    expect((await repo.git(`-C partial ${words}`)).items[0].files, words).toMatchObject([file]);
  }
  for (const words of ["diff --name-only", "diff --name-status", "diff --quiet", "diff -s", "diff-tree -r"]) {
    const { json } = await repo.git(`-C partial ${words} HEAD~2 HEAD~`);
    expect(json, words).toMatchObject({ items: [file], additions: null });
  }
  expect((await repo.git("-C partial diff --stat HEAD~2 HEAD~")).error).toBeDefined();
});

test("filters and text converters run only as often as they do for git alone", async () => {
  const repo = repository(`
    echo 1 >f; touch -d 2001-01-01 f; commit one; echo longer >f; echo 'f filter=x diff=x' >.git/info/attributes
    git config filter.x.clean 'echo clean >>ran; cat'; git config diff.x.textconv 'echo textconv >>ran; cat'`);
  for (const words of ["diff --name-only", "diff --name-status HEAD", "diff --stat", "log --name-only", "log --stat"]) {
    const bare = repo.sh(`: >ran; git ${words} >/dev/null; cat ran; : >ran`);
    expect((await repo.git(words)).items, words).toHaveLength(1);
    expect(repo.sh("cat ran"), words).toBe(bare);
  }
});

test("each of many files gets its own status and counts, where git counts only some", async () => {
  const repo = repository(`
    for n in {1000..2999}; do echo "$n a" >$n; done; commit one
    for n in {1000..2999..2}; do echo "$n  a" >$n; seq $((n % 7 + 1)) >$((n + 1)); done; rm 29*9; git add -A`);
  const { items } = await repo.git("diff --cached --numstat -w");
  const counts = items.map(({ additions, deletions, path }) => `${additions}\t${deletions}\t${path}\n`);
  expect(counts.join("")).toBe(repo.sh("git diff --cached --numstat -w"));
  const deleted = items.filter(({ status }) => status === "deleted");
  expect(pluck(deleted, "path")).toEqual(repo.sh("git diff --cached --name-only --diff-filter=D").match(/\d+/g));
});

test("shortlog of a revision leaves stdin to the caller's loop", () => {
  const script = "printf 'HEAD\\nmain\\n' | while read name; do clispec-wrap -o ndjson git -- shortlog -s $name; done";
  expect(
    repository("commit one")
      .sh(script)
      .match(/"count":1/g),
  ).toHaveLength(2);
});
