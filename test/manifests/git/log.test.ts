import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { DIVERGED, ODD_NAMES, pluck, repository } from "./repositories.js";

const MERGED = `${DIVERGED}; git merge side || :; echo 4 >f; commit merge`;

test("a commit is the same under any settings", async () => {
  const repo = repository(`
    commit one
    git commit -q --allow-empty --author 'Zoë Test <old@example.invalid>' --date '2001-02-03T04:05:06-0330' \
      -m $'Two\\nlines' -m $'commit abc\\n\\n\\x1eAuthor: x'
    git notes add -m Noted; echo '<new@example.invalid> <old@example.invalid>' >.mailmap
    for setting in color.ui=always format.pretty=oneline log.date=relative log.decorate=full log.showSignature=true \
      log.abbrevCommit=true i18n.logOutputEncoding=ISO-8859-1; do git config \${setting/=/ }; done`);
  for (const words of ["log --oneline -1", "show -s"]) {
    expect((await repo.git(words, { env: { TZ: "Asia/Tokyo" } })).items).toMatchObject([
      {
        hash: repo.hash("HEAD"),
        parents: [repo.hash("HEAD~")],
        author_name: "Zoë Test",
        author_email: "new@example.invalid",
        author_date: "2001-02-03T04:05:06-03:30",
        subject: "Two lines",
        body: "commit abc\n\n\x1eAuthor: x",
        notes: "Noted",
        refs: null,
        files: null,
      },
    ]);
  }
});

test("a commit with an impossible zone does not spoil the log", async () => {
  const repo = repository(`
    who='Test <test@example.invalid> 1313584730'
    printf 'tree %s\\nauthor %s +051800\\ncommitter %s +0000\\n\\nOdd\\n' $(git write-tree) "$who" "$who" |
      git hash-object -wt commit --literally --stdin >.git/refs/heads/main`);
  const [{ author_date }] = (await repo.git("log")).items;
  expect(Date.parse(author_date)).toBe(1313584730_000);
});

test("each commit has its own files", async () => {
  const repo = repository("git config log.showRoot false");
  for (const name of ODD_NAMES) repo.write(name, `${name}\n`);
  repo.sh("commit names; commit empty; git mv 'tag x' $'\\x1e'; commit move");
  for (const view of ["--stat", "--name-status", "-p"]) {
    const [moved, empty, first] = pluck((await repo.git(`log ${view}`)).items, "files");
    expect(moved).toMatchObject([{ path: "\x1e", original_path: "tag x", status: "renamed" }]);
    expect(empty).toEqual([]);
    expect(pluck(first, "path")).toEqual(ODD_NAMES);
    expect(first[0].patch === null).toBe(view !== "-p");
  }
});

test("a merge has the files that git would show", async () => {
  const repo = repository(MERGED);
  const files = async (words) => (await repo.git(words)).items[0].files;
  expect(await files("log -1 --stat")).toBeNull();
  expect(await files("show")).toMatchObject([{ path: "f", patch: repo.sh("git show --format=") }]);
  expect(pluck(await files("show --name-only"), "path")).toEqual(["f"]);
  expect(pluck(await files("show --stat"), "path", "status")).toEqual([
    ["f", "modified"],
    ["s", "added"],
  ]);
  expect(pluck(await files("log -1 -p --first-parent"), "path")).toEqual(["f", "s"]);
});

test("a graph keeps its order, and gives refs and sides", async () => {
  const repo = repository(`
    at() { GIT_COMMITTER_DATE="200$1-01-01T00:00:00Z" commit $1; }
    at 1; git branch side; at 2; at 4; git tag v1; git checkout -q side; at 3; at 5`);
  const { items } = await repo.git("log --graph --decorate --left-right main...side");
  expect(pluck(items, "subject")).toEqual(repo.sh("git log --graph --format=%s main...side").match(/\d/g));
  expect(items[0]).toMatchObject({ refs: ["HEAD", "refs/heads/side"], mark: "right" });
  expect(items[2]).toMatchObject({ refs: ["refs/tags/v1", "refs/heads/main"], mark: "left" });
  expect((await repo.git("rev-list --count --left-right main...side~")).json).toMatchObject({ left: 2, right: 1 });
  expect(pluck((await repo.git("rev-list --parents main")).items, "parents").at(-1)).toEqual([]);
});

test("show reads tags, and leaves other objects as they are", async () => {
  const repo = repository("printf 'table\\0' >f; echo text >g; commit 'a: b'; git tag -am $'First\\n\\ntag v0' v1");
  const { items } = await repo.git("show --stat v1");
  expect(items).toMatchObject([
    { subject: "a: b", tag: { name: "v1", tagger_name: "Test", message: "First\n\ntag v0" } },
  ]);
  for (const object of ["HEAD:f", ":g", repo.hash("HEAD:f"), repo.hash("HEAD:g"), "HEAD^{tree}"]) {
    expect((await repo.git(["show", object])).stdout).toBe(repo.sh(`git show '${object}'`));
  }
  expect((await repo.git(["show", "-s", "HEAD^{/a: b}"])).items).toHaveLength(1);
  expect((await repo.git("show HEAD -- :!f")).items[0].files).toMatchObject([{ path: "g" }]);
  expect((await repo.git("show HEAD:missing")).error.kind).toBe("not_found");
  expect((await repo.git("log missing")).error.kind).toBe("not_found");
});

test("shortlog reads HEAD unless stdin has a log", async () => {
  const repo = repository("commit one; commit two; commit three --author 'A (1): <a@example.invalid>'");
  for (const options of [{}, { input: "" }]) {
    expect(pluck((await repo.git("shortlog -sn", options)).items, "count")).toEqual([2, 1]);
  }
  const { items } = JSON.parse(repo.sh("git log HEAD~ >log; clispec-wrap git -- shortlog -e <log"));
  expect(items).toEqual([{ name: "Test", email: "test@example.invalid", count: 2, subjects: ["one", "two"] }]);
  expect((await repo.git("shortlog HEAD..HEAD")).items).toEqual([]);
});

test("the reflog masks passwords, and gives times when asked", async () => {
  const repo = repository(`
    commit one; commit two
    GIT_COMMITTER_DATE=2001-02-03T04:05:06+0100 git update-ref -m 'pull https://u:secret@example.invalid/r' HEAD HEAD~`);
  const { items } = await repo.git("reflog show -2");
  expect(pluck(items, "selector", "action")).toEqual([
    ["HEAD@{0}", "pull"],
    ["HEAD@{1}", "commit"],
  ]);
  expect(items[0].message).toBe("pull https://u:***@example.invalid/r");
  expect((await repo.git("reflog --date=relative")).items[0].date).toBe("2001-02-03T04:05:06+01:00");
});

test.each([
  "log --output=x",
  "show --output x HEAD:f",
  "diff --output=x",
  "archive -ox HEAD",
  "format-patch -1 -o x",
  "grep -Otouch 1",
  "reflog expire --all",
  "reflog delete HEAD@{0}",
  "symbolic-ref HEAD refs/heads/x",
  "ls-remote --upload-pack=touch x",
])("%s is not read-only", async (words) => {
  const repo = repository();
  expect((await repo.wrap(`--read-only git -- ${words}`)).error.kind).toBe("policy_denied");
  expect(existsSync(`${repo.cwd}/x`)).toBe(false);
});
