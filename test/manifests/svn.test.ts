import { beforeEach, expect, test } from "vitest";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";
import { expectSameAsBare, treeOf } from "../support/twins.js";

beforeEach(() => needs("svn", "svnadmin"));

const CHECKOUT = `svnadmin create ~/r; svn checkout -q "file://$HOME/r" .
  echo one >a; echo one >b; svn add -q a b; svn commit -q --username someone -m first; svn update -q`;
const INCOMING = `svn checkout -q "file://$HOME/r" ~/other
  (cd ~/other; echo two >a; echo two >b; svn commit -q -m second)`;
const NAMES = [" leading", "a <&> b", "é'\"x", "(bin)  c"];

test("names and messages come back as they were given", async () => {
  const box = sandbox(CHECKOUT);
  for (const name of NAMES) box.write(name, name.startsWith("a") ? "\0\x01" : "text");
  const paths = (records) => records.map(({ path }) => path.replace(/^\//, "")).sort();
  const expected = NAMES.toSorted();
  expect(paths((await box.wrap(["svn", "--", "add", ...NAMES])).items)).toEqual(expected);
  expect(paths((await box.wrap("svn -- st")).items)).toEqual(expected);

  const message = "  one\n------\n<two>\n";
  const { json } = await box.wrap(["svn", "--", "ci", "-m", message]);
  expect([paths(json.items), json.revision, json.changed]).toEqual([expected, 2, true]);
  const [entry] = (await box.wrap("svn -- log -v -r HEAD")).items;
  expect([entry.message, paths(entry.paths)]).toEqual([message, expected]);
});

test("the listings agree with svn's own text", async () => {
  const box = sandbox(`${CHECKOUT}; svn move -q a c; svn changelist -q mine b; touch new`);
  expect((await box.wrap("--view brief svn -- status")).items).toEqual([
    { path: "a", status: "deleted", moved_to: "c" },
    { path: "c", status: "added", copied: true, moved_from: "a" },
    { path: "new", status: "unversioned" },
    { path: "b", status: "normal", changelist: "mine" },
  ]);
  expect((await box.wrap("--view brief svn -- ls")).items).toEqual([{ name: "a" }, { name: "b" }]);
  expect((await box.wrap("--view brief svn -- ls -v")).items[0]).toMatchObject({ size_bytes: 4, author: "someone" });
  const url = box.sh("svn info --show-item url b").trim();
  expect((await box.wrap("svn -- info b")).items).toMatchObject([{ url, revision: 1, author: "someone" }]);
  expect((await box.wrap("-o json svn -- diff")).stdout).toBe(box.sh("svn diff"));
});

test("a stale commit is a conflict, and an update lists the files that need acting on", async () => {
  const box = sandbox(`${CHECKOUT}; ${INCOMING}; echo mine >a`);
  expect((await box.wrap("svn -- status -u")).json).toMatchObject({ against_revision: 2 });
  expect((await box.wrap("svn -- commit -m third")).error.kind).toBe("conflict");
  const { json } = await box.wrap("--view brief svn -- update");
  expect(json).toMatchObject({ changed: true, count: 2, revision: 2, items: [{ path: "a", action: "conflicted" }] });
  expect((await box.wrap("svn -- info a")).items[0].conflicts).toMatchObject([{ type: "text" }]);
});

test.each([
  ["commit", "tty_required"],
  ["commit --force-interactive", "tty_required"],
  ["log -r 9", "not_found"],
  ["info none", "not_found"],
  ["add none", "not_found"],
  ["add b", "conflict"],
  ["log -r nope", "usage"],
  ["nope", "usage"],
])("svn %s fails as %s", async (args, kind) => {
  expect((await sandbox(`${CHECKOUT}; echo mine >a`).wrap(`svn -- ${args}`)).error.kind).toBe(kind);
});

test.each([
  "add new",
  "add --force d",
  "commit -q -m second",
  "commit -m nothing b",
  "revert -R .",
  "revert b",
  "rm b",
  "rm --force new",
  "mv b c",
  "mkdir --parents e/f",
  "update -r 0",
])("svn %s does as it does bare", async (args) => {
  const state = (box) => [treeOf(box.cwd, (path) => path === ".svn"), box.sh("svn status")];
  const setup = `${CHECKOUT}; svn mkdir -q d; echo mine >a; touch new`;
  const { json } = await expectSameAsBare({ argv: `svn ${args}`, setup, state });
  expect(json.changed).toBeTypeOf("boolean");
});
