import { expect, test } from "vitest";
import { parse, readDiff } from "../../../adapters/tools/git/diff.js";
import { diffFormat } from "../../../adapters/tools/git/diff-detail.js";
import { DIVERGED, ODD_NAMES, pluck, repository } from "./repositories.js";

const EVERY_CHANGE = `
  seq 20 >old; printf '\\0a' >image; echo 1 >link; echo 1 >gone; echo 2 >script; printf 'a\\n\\n-\\t-\\tb\\r\\n' >text
  commit one
  git mv old new; echo 21 >>new; printf '\\0b' >image; ln -sf text link; rm gone; chmod +x script
  printf 'a\\n\\ndiff --git a/x b/x' >text; git add -A`;

test("every kind of change, whatever the user's settings", async () => {
  const repo = repository(EVERY_CHANGE);
  const plain = repo.sh("git diff --cached");
  repo.sh(`for setting in color.diff=always diff.noprefix=true diff.mnemonicPrefix=true diff.external=false \
    diff.suppressBlankEmpty=true diff.context=0 core.abbrev=20; do git config \${setting/=/ }; done`);
  const { items } = await repo.git("diff --staged", { env: { GIT_DIFF_OPTS: "-u1" } });
  expect(items).toMatchObject([
    { path: "gone", status: "deleted", additions: 0, deletions: 1, old_mode: "100644", new_mode: null },
    { path: "image", status: "modified", additions: null, binary: true },
    { path: "link", status: "type_changed", old_mode: "100644", new_mode: "120000" },
    { path: "new", original_path: "old", status: "renamed", similarity: 94, additions: 1 },
    { path: "script", status: "modified", old_mode: "100644", new_mode: "100755" },
    { path: "text", additions: 1, deletions: 1, binary: false },
  ]);
  expect(pluck(items, "patch").join("")).toBe(plain);
  const counted = items.map((file) => ({ ...file, patch: null }));
  expect((await repo.git("diff --cached --stat")).items).toEqual(counted);
  const named = counted.map((file) => ({ ...file, additions: null, deletions: null, binary: null }));
  expect((await repo.git("diff --cached --name-only")).items).toEqual(named);
});

test("the output can arrive a character at a time", async () => {
  const text = repository(EVERY_CHANGE).sh(`git diff --cached ${diffFormat({ patch: true }).join(" ")}`);
  const files = [];
  const probe = async () => ({ code: 1, stdout: "" });
  const parser = await parse(
    { call: { command: "diff", has: () => false }, emit: (file) => files.push(file), envelope() {}, probe },
    {},
  );
  for (const character of text) await parser.write(character);
  parser.end({ code: 0 });
  expect(files).toHaveLength(6);
  expect(files).toEqual(readDiff(text, { patch: true }));
  expect(() => readDiff(`${text}surprise\n`, { patch: true })).toThrow("not part of a diff");
});

test("odd names, and bytes that are not UTF-8", async () => {
  const repo = repository("printf '\\xe9\\n' >$'\\xff'");
  for (const name of ODD_NAMES) repo.write(name, "1\n");
  repo.sh("git add -A");
  for (const words of ["diff --cached --numstat", "diff --cached -R"]) {
    expect(pluck((await repo.git(words)).items, "path")).toEqual([...ODD_NAMES, "\ufffd"]);
  }
  const { patch_base64 } = (await repo.git("diff --cached")).items.at(-1);
  expect(Buffer.from(patch_base64, "base64").toString("latin1")).toMatch(/\n\+\xe9\n$/);
});

test("a conflict is one unmerged record", async () => {
  const repo = repository(`printf '\\0' >b; ${DIVERGED}; git merge side || :; printf '\\0\\0' >b`);
  const { items } = await repo.git("diff");
  expect(pluck(items, "path", "status")).toEqual([
    ["f", "unmerged"],
    ["b", "modified"],
  ]);
  expect(pluck(items, "patch").join("")).toBe(repo.sh("git diff"));
  expect(pluck((await repo.git("diff --name-only --diff-filter=U")).items, "path")).toEqual(["f"]);
  expect(pluck((await repo.git("diff --cached")).items, "status")).toEqual(["unmerged", "added"]);
  expect(await repo.git("diff --check")).toMatchObject({ exitCode: 1, items: { length: 3, 0: { line_number: 1 } } });
});

test("a difference is the outcome, also past a page and when white space is ignored", async () => {
  const repo = repository("echo 'a b' >a; echo 1 >b; commit one; echo 'a  b' >a; echo 2 >b");
  expect(await repo.git("diff --limit 1 --exit-code")).toMatchObject({ exitCode: 1, error: undefined });
  expect((await repo.git("diff --limit 1 --shortstat")).json).toMatchObject({ total: 2, additions: 2, deletions: 2 });
  expect(await repo.git("diff --quiet -w")).toMatchObject({ exitCode: 1, items: [{ path: "b", patch: null }] });
  expect(await repo.git("diff --quiet -w a")).toMatchObject({ exitCode: 0, items: [] });
});

test("paths outside the index", async () => {
  const repo = repository("mkdir x y; echo 1 >x/f; echo 2 >y/f; echo 3 >y/g");
  for (const view of ["--patch", "--name-status"]) {
    const { items, exitCode } = await repo.git(`diff --no-index ${view} x ${repo.cwd}/y`);
    expect(exitCode).toBe(1);
    expect(items).toMatchObject([
      { path: `${repo.cwd}/y/f`, original_path: "x/f", status: "modified" },
      { path: `${repo.cwd}/y/g`, original_path: null, status: "added" },
    ]);
  }
  expect((await repo.git("diff --no-index x missing")).error.kind).toBe("not_found");
});

test("a submodule is a file with a commit for its content", async () => {
  const repo = repository(`
    git init -q m; (cd m; echo 1 >f; commit one); commit one 2>/dev/null; echo 2 >m/f; git config diff.submodule log`);
  expect((await repo.git("diff")).items).toMatchObject([{ path: "m", patch: expect.stringMatching(/-dirty\n$/) }]);
});

test("diff-tree lists a commit's files", async () => {
  const { items } = await repository(DIVERGED).git("diff-tree --no-commit-id --name-only -r side");
  expect(pluck(items, "path", "status")).toEqual([
    ["f", "modified"],
    ["s", "added"],
  ]);
});

test("each of many files gets its own counts and patch", async () => {
  const repo = repository("for n in {1000..1599}; do seq $((n % 7 + 1)) >$n; done; git add -A");
  const { items } = await repo.git("diff --cached");
  const counts = items.map(({ additions, deletions, path }) => `${additions}\t${deletions}\t${path}\n`);
  expect(counts.join("")).toBe(repo.sh("git diff --cached --numstat"));
  expect(items.filter(({ path, patch }) => patch.startsWith(`diff --git a/${path} `))).toHaveLength(600);
});
