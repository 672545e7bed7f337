import { statSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";
import { expectSameAsBare } from "../support/twins.js";

beforeEach(() => needs("xz"));

const FILES = "seq 1000 >plain; cp plain packed; xz packed; cp packed.xz plain.xz; mkdir folder; ln -s plain link";

test("a list has exact sizes, in any language", async () => {
  const box = sandbox("seq 100000 >'a\tb '; xz -k -C sha256 'a\tb '; touch empty; xz empty");
  const sizeOf = (name) => statSync(`${box.cwd}/${name}`).size;
  const { items } = await box.wrap(["xz", "--", "-l", "a\tb .xz", "empty.xz"], { env: GERMAN });
  expect(items).toMatchObject([
    { path: "a\tb .xz", size_bytes: sizeOf("a\tb "), compressed_bytes: sizeOf("a\tb .xz"), checks: ["SHA-256"] },
    { path: "empty.xz", size_bytes: 0, ratio: null, blocks: 0 },
  ]);
});

test.each(["-f3 plain", "-fe -T1 plain", "-dv packed.xz", "-d plain.xz", "-t packed.xz", "-dc packed.xz", "-q folder"])(
  "xz %s does what the bare call does",
  (args) => expectSameAsBare({ argv: `xz ${args}`, setup: FILES }),
);

test.each([
  ["plain", "conflict"],
  ["link", "conflict"],
  ["absent", "not_found"],
  ["folder", "usage"],
  ["packed.xz", "usage"],
  ["-t plain", "corrupt_data"],
  ["-t cut.xz", "corrupt_data"],
])("xz %s is %s", async (args, kind) => {
  const box = sandbox(`${FILES}; head -c 100 packed.xz >cut.xz`);
  expect((await box.wrap(`xz -- ${args}`)).error.kind).toBe(kind);
});

test("as a filter it gives bytes, and only reads", async () => {
  const box = sandbox(FILES);
  const wrapped = "clispec-wrap --read-only xz --";
  expect(box.sh(`${wrapped} -9 <plain | ${wrapped} -d`)).toBe(box.sh("cat plain"));
  expect(box.sh(`${wrapped} -dc packed.xz`)).toBe(box.sh("cat plain"));
  expect((await box.wrap("--read-only xz -- -d packed.xz")).error.kind).toBe("policy_denied");
});
