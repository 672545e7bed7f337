import { expect, test } from "vitest";
import { IN_ASCII, IN_GERMAN } from "../support/locales.js";
import { namesIn, namesOf, writeByteNames } from "../support/name-bytes.js";
import { sandbox } from "../support/sandbox.js";

test.each([IN_GERMAN, IN_ASCII])("every name is exact under $env.LC_ALL", async (options) => {
  const box = sandbox("mkdir d");
  writeByteNames(`${box.cwd}/d`);
  const { items, json } = await box.wrap("cp -- -r d e", options);
  expect(namesOf(items, "source")).toEqual(["d", ...namesIn(`${box.cwd}/d`, "d/")]);
  expect(namesOf(items, "destination")).toEqual(["e", ...namesIn(`${box.cwd}/e`, "e/")]);
  expect(json.changed).toBe(true);
});

test("a copy that failed is not listed", async () => {
  const box = sandbox("mkdir d; touch a b; ln -s nowhere/b d/b");
  const { json, error } = await box.wrap("cp -- a b d");
  expect(json).toMatchObject({ items: [{ source: "a" }], changed: true, incomplete: true });
  expect(error.kind).toBe("conflict");
});

test("nothing copied is no change", async () => {
  const { json } = await sandbox("touch -d @0 a; touch b").wrap("cp -- -u a b");
  expect(json).toMatchObject({ items: [], changed: false });
});

test("--parents lists the folders too", async () => {
  const { items } = await sandbox("mkdir -p 'a b/c' to; touch 'a b/c/f'").wrap([
    "cp",
    "--",
    "--parents",
    "a b/c/f",
    "to",
  ]);
  expect(namesOf(items, "destination")).toEqual(["to/a b", "to/a b/c", "to/a b/c/f"]);
});

test("-i is refused, answered by a pipe, or confirmed", async () => {
  const box = sandbox("echo new >a; echo old >b");
  expect((await box.wrap("cp -- -i a b", IN_GERMAN)).error.kind).toBe("confirmation_required");
  expect((await box.wrap("cp -- -i a b", { input: "n\n" })).json).toMatchObject({ items: [], changed: false });
  expect(box.sh("cat b")).toBe("old\n");
  expect((await box.wrap("--yes cp -- -i a b", IN_GERMAN)).items).toMatchObject([{ destination: "b" }]);
  expect(box.sh("cat b")).toBe("new\n");
});

test("stdin and stdout can be copied", async () => {
  const box = sandbox();
  box.sh("echo piped | clispec-wrap cp -- /dev/stdin a");
  expect((await box.wrap("cp -- a /dev/stdout")).stdout).toBe("piped\n");
});

test.each([
  ["d e", "usage"],
  ["a a", "conflict"],
  ["missing b", "not_found"],
  ["a", "usage"],
])("cp %s is %s", async (args, kind) => {
  expect((await sandbox("mkdir d; touch a").wrap(`cp -- ${args}`)).error.kind).toBe(kind);
});
