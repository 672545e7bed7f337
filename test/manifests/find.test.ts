import { expect, test } from "vitest";
import { ODD_NAMES, writeOddNames } from "../support/odd-names.js";
import { sandbox } from "../support/sandbox.js";

const TREE =
  "mkdir -p src/deep skip; touch a.c b.h src/c.c src/deep/d.h skip/e.c; ln -s src link; ln -s nowhere dangling";
const paths = (items) => items.map(({ path }) => path);

test("odd names are exact", async () => {
  const box = writeOddNames(sandbox(String.raw`mkdir $'\xff'`));
  expect(paths((await box.wrap("find -- -type f")).items).sort()).toEqual(ODD_NAMES.map((name) => `./${name}`).sort());
  expect((await box.wrap("find -- -mindepth 1 -type d")).items).toMatchObject([
    { path_base64: "Li//", type: "directory" },
  ]);
});

test.each([
  "src skip",
  ". -maxdepth 1 -name *.c -o -name *.h",
  ". -name skip -prune -o -name *.c",
  ". -name skip -prune -o -name *.c -print",
  ". -name *.c -o -name *.h -print",
  ". ! ( -type d -o -name a* ) -not -path ./src/*",
  ". -name *.c -print , -type d -print",
  ". -name -print -o -name --yes -o -size -1 -newermt -1day",
  ". -type f -print -quit",
  ". -quit",
  "-L -O3 . -depth",
])("find %s gives the paths that the real call prints", async (args) => {
  const box = sandbox(TREE);
  const { stdout } = await box.run("find", args.split(" "));
  expect(paths((await box.wrap(`find -- ${args}`)).items)).toEqual(stdout.split("\n").slice(0, -1));
});

test("-delete reports what it deleted, once", async () => {
  const box = sandbox(TREE);
  const { json } = await box.wrap("find -- . -name a.c -o -name b.h -delete");
  expect(json).toMatchObject({ items: [{ path: "./b.h", type: "file" }], changed: true });
  expect((await box.wrap("find -- . -name b.h -delete")).json).toMatchObject({ items: [], changed: false });
  expect((await box.wrap("find -- . -name a.c -print -delete")).json).toMatchObject({ total: 1, changed: true });
  const rest = box.sh("find . -mindepth 1 -depth").split("\n").slice(0, -1);
  expect(paths((await box.wrap("find -- . -delete")).items)).toEqual(rest);
  expect(box.sh("ls -A")).toBe("");
});

test.each(["-delete", "-exec rm {} ;", "-execdir rm {} +", "-ok rm {} ;", "-fprint f", "-fprintf f %p", "-fls f"])(
  "%s is not read-only",
  async (action) => {
    const box = sandbox("echo keep >f");
    expect((await box.wrap(`--read-only find -- . -name f ${action}`)).error.kind).toBe("policy_denied");
    expect(box.sh("cat f")).toBe("keep\n");
  },
);

test("a command's output passes through, and its words are not the wrapper's", async () => {
  expect((await sandbox("touch f").wrap("find -- f -exec echo --limit 1 {} ;")).stdout).toBe("--limit 1 f\n");
});

test("-ok asks for a confirmation", async () => {
  const box = sandbox("touch f");
  expect((await box.wrap("find -- f -ok rm {} ;")).error.kind).toBe("confirmation_required");
  expect(box.sh("ls")).toBe("f\n");
  expect((await box.wrap("--yes find -- f -ok rm {} ;")).exitCode).toBe(0);
  expect(box.sh("ls")).toBe("");
});

test.each([
  [". -name a.c b.h -delete", "usage"],
  [". -name a.c -o", "usage"],
  [". -type x", "usage"],
  [". -size", "usage"],
  ["src missing", "not_found"],
  [". -user no-such-user", "not_found"],
])("find %s fails with %s", async (args, kind) => {
  expect((await sandbox(TREE).wrap(`find -- ${args}`)).error.kind).toBe(kind);
});
