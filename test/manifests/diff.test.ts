import { expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { needs } from "../support/needs.js";
import { ODD_NAMES, writeOddNames } from "../support/odd-names.js";
import { sandbox } from "../support/sandbox.js";

const summary = (items) => items.map(({ status, old_path, new_path }) => [status, old_path, new_path]);
const [OLD, NEW] = ["o: and ", "n\nw"];

test.each([
  ["patches", "-r", "1\n", "2\n", "modified"],
  ["brief notices", "-rq", "1\n", "2\n", "modified"],
  ["binary files", "-r", "\0a", "\0b", "modified"],
  ["identical files", "-rs", "1\n", "1\n", "identical"],
  ["deleted files", "-r", "1\n", undefined, "deleted"],
  ["added files", "-r", undefined, "1\n", "added"],
  ["added files taken as empty", "-rN", undefined, "1\n", "added"],
  ["deleted binary files taken as empty", "-rN", "\0", undefined, "deleted"],
])("odd names are exact for %s", async (_what, flags, before, after, status) => {
  const box = sandbox();
  await box.run("mkdir", [OLD, NEW]);
  if (before) writeOddNames(box, before, OLD);
  if (after) writeOddNames(box, after, NEW);
  const { items } = await box.wrap(["diff", "--", flags, OLD, NEW]);
  expect(summary(items)).toEqual(
    ODD_NAMES.toSorted().map((name) => [status, before ? `${OLD}/${name}` : null, after ? `${NEW}/${name}` : null]),
  );
});

test.each(["--normal", "-u", "-C1", "-yT"])(
  "with %s the patch applies, though lines look like headers",
  async (flag) => {
    needs("patch");
    const box = sandbox(
      String.raw`printf -- '-- a\nsame\n\n@@ -1 +1 @@\r\n' >a; printf '++ b\nsame\n\nOnly in a: b' >b`,
    );
    const { items, exitCode, stderr } = await box.wrap(`diff -- ${flag} a b`, { env: GERMAN });
    expect({ items, exitCode, stderr }).toMatchObject({
      items: [{ additions: 2, deletions: 2 }],
      exitCode: 1,
      stderr: "",
    });
    box.sh("patch --binary a; cmp a b", { input: items[0].patch });
  },
);

test("subfolders, types and links each have a record", async () => {
  const box = sandbox("mkdir -p a/d b/d a/t; touch b/t; ln -s x a/l; ln -s y b/l");
  expect(summary((await box.wrap("diff -- --no-dereference a/ b")).items)).toEqual([
    ["not_compared", "a/d", "b/d"],
    ["modified", "a/l", "b/l"],
    ["type_changed", "a/t", "b/t"],
  ]);
});

test("a folder inside the other is not taken for it", async () => {
  const { items } = await sandbox("mkdir -p a/b; touch a/b/x").wrap("diff -- -r a a/b");
  expect(summary(items)).toEqual([
    ["deleted", "a/b", null],
    ["added", null, "a/b/x"],
  ]);
});

test("stdin, labels, ignored changes and missing files", async () => {
  const box = sandbox("echo 'a  b' >f");
  expect(summary((await box.wrap("diff -- -q --label x f -", { input: "" })).items)).toEqual([["modified", "x", "-"]]);
  expect(await box.wrap("diff -- -w f -", { input: "ab\n" })).toMatchObject({ exitCode: 0, items: [] });
  expect((await box.wrap("diff -- f missing")).error.kind).toBe("not_found");
});

test("a file dated 1970 is not a missing one", async () => {
  const { items } = await sandbox("seq 2 2 >a; seq 2 >b; touch -d @0 a").wrap("diff -- -N a b");
  expect(summary(items)).toEqual([["modified", "a", "b"]]);
});

test("a full page keeps the outcome", async () => {
  const { exitCode, json } = await sandbox("mkdir a b; touch a/1 a/2 a/3").wrap("--limit 1 diff -- a b");
  expect({ exitCode, json }).toMatchObject({ exitCode: 1, json: { total: 3, truncated: true } });
});
