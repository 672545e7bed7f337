import { beforeEach, expect, test } from "vitest";
import { IN_GERMAN } from "../support/locales.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

beforeEach(() => needs("patch"));

const TREES = `mkdir a b; seq 30 >a/list; sed 's/^2$/two/; s/^25$/x/' a/list >b/list; echo new >b/$'new "\\té'; echo old >a/gone
  diff -ruN a b >change.diff || true; cp -r a work`;
const APPLY = "patch -- -d work -p1 -i ../change.diff";
const statuses = ({ items }) => items.map(({ status }) => status);

test("a diff is tried, applied and undone", async () => {
  const box = sandbox(TREES);
  expect((await box.wrap(`--read-only ${APPLY} --dry-run`)).json).toMatchObject({ total: 3, changed: false });
  const { items, json } = await box.wrap("patch -- -sp1 -d work", { ...IN_GERMAN, input: box.sh("cat change.diff") });
  expect(items).toMatchObject(["gone", "list", 'new "\té'].map((path) => ({ path, status: "patched" })));
  expect(json.changed).toBe(true);
  box.sh("diff -r b work");
  await box.wrap(`${APPLY} -R`);
  box.sh("diff -r a work");
});

test("a rejected hunk is a conflict, beside those that moved", async () => {
  const box = sandbox(`${TREES}; sed -i 's/^2$/mine/; 10a more' work/list`);
  const { items, error } = await box.wrap(APPLY);
  expect(error.kind).toBe("conflict");
  expect(items[1]).toMatchObject({
    status: "partial",
    failed_hunks: 1,
    reject_path: "list.rej",
    hunks: [{ result: "failed" }, { result: "applied", offset: 1 }],
  });
});

test("--merge leaves conflict markers", async () => {
  const { items } = await sandbox(`${TREES}; sed -i 's/^2$/mine/' work/list`).wrap(`${APPLY} --merge`);
  expect(items[1]).toMatchObject({ status: "partial", hunks: [{ result: "conflict" }] });
});

test.each(["", " -N"])("a diff that is applied already is never undone by --yes%s", async (flag) => {
  const box = sandbox(`${TREES}; rm -r work; cp -r b work`);
  const result = await box.wrap(`--yes ${APPLY} -r -${flag}`);
  expect(result).toMatchObject({ error: { kind: "conflict" }, json: { changed: false } });
  expect(statuses(result)).toEqual(["skipped", "skipped", "skipped"]);
  box.sh("diff -r b work");
});

test("-t says that it turned the diff around", async () => {
  const { items } = await sandbox(`${TREES}; rm -r work; cp -r b work`).wrap(`${APPLY} -t`);
  expect(items).toMatchObject(Array(3).fill({ status: "patched", reversed: true }));
});

test.each([
  ["-d work -p0 -i ../change.diff", "not_found"],
  ["-d work -p0 -i ../change.diff --posix", "input_required"],
  ["-i missing", "not_found"],
  ["-i a/list", "corrupt_data"],
])("patch %s is %s", async (args, kind) => {
  expect((await sandbox(TREES).wrap(`patch -- ${args}`)).error.kind).toBe(kind);
});

test("-o is the tool's, and with a dash gives the file's bytes", async () => {
  const box = sandbox(`${TREES}; diff -u a/list b/list >list.diff || true`);
  expect((await box.wrap("patch -- -o - a/list list.diff")).stdout).toBe(box.sh("cat b/list"));
  expect((await box.wrap("--read-only patch -- --dry-run -o json a/list list.diff")).error.kind).toBe("policy_denied");
});
