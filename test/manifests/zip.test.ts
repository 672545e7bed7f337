import { beforeEach, expect, test } from "vitest";
import { namesIn, namesOf, writeByteNames } from "../support/name-bytes.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

beforeEach(() => needs("zip", "unzip"));

test("every name is exact, when added and when deleted", async () => {
  const box = sandbox("mkdir d");
  writeByteNames(`${box.cwd}/d`);
  const names = namesIn(`${box.cwd}/d`, "d/");
  expect(namesOf((await box.wrap("zip -- -qrD9 a d", { env: { ZIPOPT: "-q" } })).items)).toEqual(names);
  expect(namesOf((await box.wrap("zip -- -d a.zip d/*")).items)).toEqual(names);
});

test("-q still ends a list of patterns", async () => {
  const box = sandbox("touch a b c");
  expect((await box.wrap("zip -- -x a b -q out.zip a b c")).json).toMatchObject({
    items: [{ path: "c" }],
    archive: "out.zip",
  });
  expect(box.sh("unzip -Z1 out.zip")).toBe("c\n");
});

test("an archive that is up to date is no change", async () => {
  const box = sandbox("touch -d @1700000000 a b; zip -q a.zip a b");
  expect(await box.wrap("zip -- -u a.zip a")).toMatchObject({ exitCode: 0, json: { changed: false } });
  expect((await box.wrap("zip -- -FS a.zip a b")).json.changed).toBe(false);
  expect((await box.wrap("zip -- -FS a.zip a")).items).toMatchObject([{ path: "b", action: "deleted" }]);
});

test("an archive on stdout is whole", async () => {
  const box = sandbox("printf '\\0\\377' >a");
  expect(
    box.sh("clispec-wrap --read-only -o json zip -- -q - a | cat >a.zip; unzip -p a.zip | cmp - a && echo same"),
  ).toBe("same\n");
  expect((await box.wrap("--read-only zip -- b.zip -")).error.kind).toBe("policy_denied");
});

test.each([
  ["a.zip missing", "not_found"],
  ["no/such.zip a", "not_found"],
  ["bad.zip a", "corrupt_data"],
  ["-e a.zip a", "auth"],
])("zip %s is %s", async (args, kind) => {
  expect((await sandbox("touch a; seq 99 >bad.zip").wrap(`zip -- ${args}`)).error.kind).toBe(kind);
});
