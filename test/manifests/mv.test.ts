import { expect, test } from "vitest";
import { IN_GERMAN } from "../support/locales.js";
import { namesIn, namesOf, writeByteNames } from "../support/name-bytes.js";
import { sandbox } from "../support/sandbox.js";

test("every name is exact", async () => {
  const box = sandbox("mkdir d e");
  writeByteNames(`${box.cwd}/d`);
  const items = JSON.parse(box.sh("rm d/caf*; clispec-wrap mv -- d/* e", IN_GERMAN)).items;
  expect(namesOf(items, "destination")).toEqual(namesIn(`${box.cwd}/e`, "e/"));
});

test("a move to another file system lists each file once", async () => {
  const box = sandbox("mkdir d; touch d/f");
  const script = `to=$(mktemp -dp /dev/shm); trap 'rm -r $to' EXIT; ln -s $to to; clispec-wrap mv -- d to/d`;
  const { items } = JSON.parse(box.sh(script));
  expect(namesOf(items, "destination")).toEqual(["to/d", "to/d/f"]);
  expect(items).toContainEqual({ source: "d/f", destination: "to/d/f", backup: null });
});

test("an existing file is kept, asked about, or backed up", async () => {
  const box = sandbox("echo new >a; echo old >b");
  expect((await box.wrap("mv -- -u b b")).error.kind).toBe("conflict");
  expect((await box.wrap("mv -- -i a b")).error.kind).toBe("confirmation_required");
  expect((await box.wrap("--yes mv -- -ib a b")).items).toEqual([{ source: "a", destination: "b", backup: "b~" }]);
  expect(box.sh("cat b b~")).toBe("new\nold\n");
});
