import { expect, test } from "vitest";
import { IN_GERMAN } from "../../support/locales.js";
import { project, touched } from "./changes.js";

const NAMES = ["a to b", "it's\nadd 'x", 'tab\t"é\\', "trailing\r"];
const each = (state) => Object.fromEntries(NAMES.map((name) => [`d/${name}`, state]));

function withNames(setup = "") {
  const box = project();
  for (const name of NAMES) box.write(`d/${name}`, name);
  box.sh(setup);
  return box;
}

test("add names what it staged, from the top, and a repeat changes nothing", async () => {
  const { ok } = withNames("rm f");
  const expected = { ...each("added/"), f: "deleted/" };
  const dry = await ok("-C d add -An", IN_GERMAN);
  expect([touched(dry), dry.changed]).toEqual([expected, false]);
  const real = await ok("-C d add -A");
  expect([touched(real), real.changed]).toEqual([expected, true]);
  expect(await ok("add -A")).toEqual({ count: 0, files: [], changed: false });
});

test("add sees a second edit, a mode, and a name that is not UTF-8", async () => {
  const { ok, sh } = project("echo 2 >f; git add f; echo 3 >f; touch $'\\xff'");
  expect(touched(await ok("add f"))).toEqual({ f: "modified/" });
  sh("chmod +x f");
  expect(touched(await ok("add f"))).toEqual({ f: "modified/" });
  expect((await ok("add .")).files).toMatchObject([{ path_base64: "/w==", index: "added" }]);
});

test("an ignored path fails add, which still reports the rest", async () => {
  const { git } = project("echo log >.gitignore; touch log new");
  const { error, json } = await git("add log new");
  expect([error.kind, touched(json), json.incomplete]).toEqual(["conflict", { new: "added/" }, true]);
});

test("commit describes the commit that it made", async () => {
  const { ok, hash } = project("seq 30 >old; git add .; git commit -qm two; git mv old $'n\\tew'; printf '\\0' >bin");
  await ok("add bin");
  const commit = await ok(["commit", "-m", "thrée", "-m", "body", "--date=2020-01-02T03:04:05+05:30"], IN_GERMAN);
  expect(commit).toMatchObject({
    hash: hash("HEAD"),
    parents: [hash("HEAD~")],
    branch: "main",
    subject: "thrée",
    author_date: "2020-01-02T03:04:05+05:30",
    files: [
      { path: "bin", status: "added", binary: true, additions: null },
      { path: "n\tew", original_path: "old", additions: 0 },
    ],
    changed: true,
  });
  const amended = await ok("commit --amend -F -", { input: "piped" });
  expect(amended).toMatchObject({ hash: hash("HEAD"), previous_hash: commit.hash, subject: "piped" });
});

test("commit works on an unborn branch and on a detached HEAD", async () => {
  const { ok, sh } = project("git checkout -q --orphan fresh");
  expect(await ok("commit -m root")).toMatchObject({ previous_hash: null, parents: [], files: [{ path: "f" }] });
  sh("git switch -q --detach");
  expect(await ok("commit --allow-empty -m loose")).toMatchObject({ branch: null, files: [], changed: true });
});

test("nothing to commit is the outcome, and a failing hook is an error", async () => {
  const box = project();
  const { exitCode, json, error } = await box.git("commit -m x", IN_GERMAN);
  expect([exitCode, json.hash, json.changed, error]).toEqual([1, null, false, undefined]);
  box.write(".git/hooks/pre-commit", "#!/bin/sh\necho nothing to commit; exit 1", 0o755);
  await box.refuses({ "commit --allow-empty -m x": "tool_failed" });
});

test("rm tells the index from the disk", async () => {
  const { ok } = withNames("git add .; git commit -qm names");
  expect(touched(await ok("rm -rqn d"))).toEqual(each("deleted/deleted"));
  expect(touched(await ok("rm -r d"))).toEqual(each("deleted/deleted"));
  expect(touched(await ok("rm --cached f"))).toEqual({ f: "deleted/" });
});

test("mv reads names that hold its own separator", async () => {
  const { ok } = withNames("git add .");
  const { items, changed } = await ok(["mv", "d", "e to f"]);
  const moves = ["", ...NAMES.map((name) => `/${name}`)].map((end) => ({
    original_path: `d${end}`,
    path: `e to f${end}`,
  }));
  expect([items, changed]).toEqual([moves, true]);
  expect(await ok("mv -k missing x")).toMatchObject({ items: [], changed: false });
});

test("restore lists only the files that it rewrote", async () => {
  const { ok, sh } = withNames('ln -s f link; git add .; git commit -qm names; for n in d/* f; do echo 2 >"$n"; done');
  expect(touched(await ok("-C d restore ."))).toEqual(each("/modified"));
  sh("ln -sfn d link; git commit -qam edits");
  expect(touched(await ok("restore --source HEAD~ f link"))).toEqual({ f: "/modified", link: "/modified" });
  expect(await ok("-C d restore .")).toMatchObject({ files: [], changed: false });
  sh("git add f");
  expect(touched(await ok("restore --staged f"))).toEqual({ f: "modified/" });
});

test("clean lists what it deletes, even when quiet", async () => {
  const { ok, sh } = withNames("touch d/kept; git add d/kept");
  const paths = NAMES.map((name) => ({ path: `d/${name}`, skipped: false }));
  expect(await ok("clean -n", IN_GERMAN)).toMatchObject({ items: paths, changed: false });
  expect(await ok("clean -fq")).toMatchObject({ items: paths, changed: true });
  expect(sh("ls d")).toBe("kept\n");
});

test("apply changes files only when git would", async () => {
  const { ok, git, sh } = project("echo 2 >f; git diff >../patch; git restore f");
  const files = [{ path: "f", additions: 1, deletions: 1, binary: false }];
  for (const flag of ["--check", "--stat"])
    expect(await ok(`apply ${flag} ../patch`)).toMatchObject({ files, changed: false });
  expect(sh("cat f")).toBe("1\n");
  expect(await ok("apply", { input: sh("cat ../patch") })).toMatchObject({ files, changed: true });
  expect(sh("cat f; echo 3 >f; git commit -qam three")).toBe("2\n");
  const { error, json } = await git("apply --3way ../patch");
  expect([error.kind, json.conflicts, json.changed]).toEqual(["conflict", ["f"], true]);
});

test.each(["add -p", "add -i", "reset -p", "restore -p", "checkout -p", "stash -p", "commit -p -m x", "clean -i"])(
  "%s is refused when no answer can come",
  async (words) => {
    const { git, sh } = project("echo 2 >f; git add f; echo 3 >f; touch new");
    expect((await git(words, IN_GERMAN)).error?.kind).toBe("tty_required");
    expect(sh("git status --short; find .git -name '*.lock'")).toBe("MM f\n?? new\n");
  },
);

test("failures have their kinds", () =>
  project("touch g; git add g; echo 2 >f").refuses({
    add: "usage",
    "add missing": "not_found",
    clean: "confirmation_required",
    commit: "tty_required",
    "rm f": "conflict",
    "mv f g": "conflict",
    "apply f": "usage",
  }));
