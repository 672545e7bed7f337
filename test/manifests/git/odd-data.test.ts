// What real repositories hold, and what git's documented formats do not prepare one for.
import { expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { DIVERGED, pluck, repository } from "./repositories.js";

/** Makes the branch `odd`, whose commit has this for its author and committer. */
const oddCommit = (person) => `
  commit one
  git branch odd $(printf 'tree %s\\nauthor %s\\ncommitter %s\\n\\nOdd\\n' $(git write-tree) '${person}' '${person}' |
    git hash-object -wt commit --literally --stdin); git tag odd-tag odd`;

test("an impossible zone costs no listing", async () => {
  const repo = repository(oddCommit("A <a@example.invalid> 1500000000 -3407"));
  expect((await repo.git("branch")).items).toMatchObject([{ name: "main" }, { name: "odd", committer_date: null }]);
  expect((await repo.git("tag")).items).toMatchObject([{ name: "odd-tag", date: null }]);
  expect((await repo.git("for-each-ref")).items).toHaveLength(3);
});

test("a person whom git cannot read is null", async () => {
  const repo = repository(oddCommit("A 1500000000 +0000"));
  const nobody = { author_name: null, author_email: null, author_date: null, committer_name: null, subject: "Odd" };
  for (const words of ["log odd", "show odd", "log --no-mailmap odd"]) {
    expect((await repo.git(words)).items, words).toMatchObject([nobody]);
  }
});

test.each([
  ["branch", "heads"],
  ["tag", "tags"],
])("git %s lists a ref to a missing object as git does", async (command, folder) => {
  const repo = repository(`commit one; git tag v1; echo ${"1".repeat(40)} >.git/refs/${folder}/zombie`);
  expect(await repo.git(command)).toMatchObject({ exitCode: 0, stdout: repo.sh(`git ${command}`) });
});

test("a tag of a tag leads to the commit", async () => {
  const repo = repository("commit one; git tag -am i in; git tag -am m mid in; git tag -am o out mid");
  const commits = Array(3).fill(repo.hash("HEAD"));
  expect(pluck((await repo.git("tag")).items, "hash")).toEqual(commits);
  expect(pluck((await repo.git("for-each-ref refs/tags")).items, "peeled_hash")).toEqual(commits);
});

test("objects that do not fit one record each are shown as git shows them", async () => {
  const repo = repository(`
    echo text >f; commit one; git tag -am first a; git tag -am second b; git tag -am outer out a
    echo more >f; commit two; git tag -am third c`);
  for (const objects of ["a b", "c a b", "a b c", "-s a b", "HEAD c", "out", "--tags", `HEAD ${repo.hash("a:f")}`]) {
    const bare = repo.sh(`git show ${objects}`);
    expect(await repo.git(`show ${objects}`), objects).toMatchObject({ exitCode: 0, stdout: bare });
  }
  expect((await repo.git("show a c")).items).toMatchObject([{ tag: { name: "a" } }, { tag: { name: "c" } }]);
});

test("diff.relative chooses the files, and does not change their records", async () => {
  const repo = repository(`
    mkdir -p 'd/a b'; seq 9 >d/old; echo 1 | tee outside 'd/a b/c' >'d/"q'; commit one
    git mv d/old d/new; echo 2 | tee outside 'd/a b/c' >'d/"q'; commit two`);
  const filesOf = async (words) => {
    const { items } = await repo.git(`-C d ${words}`);
    return items[0].files ?? items;
  };
  for (const words of ["diff HEAD~", "diff --name-status HEAD~", "show", "log -1 --stat"]) {
    repo.sh("git config diff.relative false");
    const inside = (await filesOf(words)).filter(({ path }) => path !== "outside");
    repo.sh("git config diff.relative true");
    expect(await filesOf(words), words).toEqual(inside);
  }
  expect(pluck(await filesOf("diff --relative --name-only HEAD~"), "path")).toEqual(['"q', "a b/c", "new"]);
});

test("two files outside a repository are named as git names them", async () => {
  const repo = repository("rm -rf .git; echo 1 >a; echo 2 >b");
  expect(await repo.git("diff --name-only a b")).toMatchObject({ exitCode: 1, stdout: "b\n" });
});

test.for([
  ["cherry-pick", "git cherry-pick side"],
  ["revert", "git revert side"],
  ["merge", "git merge side"],
  [null, "false"],
])("the operation of a reftable repository is %s", async ([operation, command], { skip }) => {
  const repo = repository("rm -rf .git");
  if ((await repo.run("git", ["init", "--ref-format=reftable"])).failed) skip("this git has no reftable");
  repo.sh(`${DIVERGED}; ! ${command}`);
  expect((await repo.git("status")).json.operation).toBe(operation);
});

test.each(["diff", "diff --cached", "diff HEAD", "status"])("git %s in another user's repository", async (words) => {
  needs("root");
  const repo = repository("commit one; chown -R 12345 .");
  expect((await repo.git(words)).error.kind).toBe("permission_denied");
});
