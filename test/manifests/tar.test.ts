import { expect, test } from "vitest";
import { IN_ASCII, IN_GERMAN } from "../support/locales.js";
import { namesIn, namesOf, writeByteNames } from "../support/name-bytes.js";
import { sandbox } from "../support/sandbox.js";

const ARCHIVE = "mkdir d; echo hello >d/a; printf '\\0\\377' >d/b; tar cf a.tar --sort=name d";
const paths = ({ items }) => items.map(({ path }) => path);

test.each([IN_GERMAN, IN_ASCII])("every name is exact under $env.LC_ALL", async (options) => {
  const box = sandbox("mkdir d out");
  writeByteNames(`${box.cwd}/d`);
  const names = ["d/", ...namesIn(`${box.cwd}/d`, "d/")];
  for (const args of ["czf a.tgz d", "tf a.tgz", "-xvf a.tgz -C out"]) {
    expect(namesOf((await box.wrap(`tar -- ${args}`, options)).items)).toEqual(names);
  }
  expect(namesIn(`${box.cwd}/out/d`, "d/")).toEqual(names.slice(1));
});

test("sizes, times, owners and links are exact", async () => {
  const box = sandbox(`truncate -s 9G big; ln -s '" -> "' link; touch -d @1700000000.25 big; ln big hard
    tar cSf a.tar --format=pax --owner='a b:5' --group='c  1:6' big link hard; tar rf a.tar --owner=a/b:7 link`);
  const { items } = await box.wrap("tar -- --list --file a.tar", {
    env: { TZ: "Asia/Tokyo", TAR_OPTIONS: "--quoting-style=shell" },
  });
  expect(items).toMatchObject([
    { size_bytes: 9 * 2 ** 30, modified: "2023-11-14T22:13:20.25Z", owner: "a b", group: "c  1" },
    { path: "link", type: "symlink", link_target: '" -> "' },
    { path: "hard", type: "hard_link", link_target: "big" },
    { owner: null, group: null },
  ]);
});

test.each(["cf - d", "cf /dev/stdout d", "c d", "-czvf- d", "xOf a.tar d/b", "-xf a.tar --to-stdout"])(
  "tar %s gives its bytes",
  async (args) => {
    const box = sandbox(ARCHIVE);
    const sum = (command) => box.sh(`set -o pipefail; ${command} ${args} | sha256sum`);
    expect(sum("clispec-wrap --read-only -o json tar --")).toBe(sum("tar"));
  },
);

test("an archive can be piped in", async () => {
  const box = sandbox(ARCHIVE);
  expect(paths(JSON.parse(box.sh("gzip <a.tar | clispec-wrap tar -- tz")))).toEqual(["d/", "d/a", "d/b"]);
});

test.each(["--skip-old-files", "--keep-newer-files", "-k"])("%s lists only what was written", async (flag) => {
  const box = sandbox(`${ARCHIVE}; rm d/b; touch -d tomorrow d/a`);
  expect(paths(await box.wrap(`tar -- xf a.tar ${flag} d/a d/b`))).toEqual(["d/b"]);
});

test("members are appended, compared and deleted", async () => {
  const box = sandbox(`${ARCHIVE}; touch new`);
  expect(paths(await box.wrap("tar -- rf a.tar new"))).toEqual(["new"]);
  expect(await box.wrap("tar -- df a.tar")).toMatchObject({ exitCode: 0, items: [] });
  box.sh("rm new");
  expect(await box.wrap("tar -- df a.tar")).toMatchObject({
    exitCode: 1,
    items: [{ path: "new", difference: "Missing" }],
  });
  expect(paths(await box.wrap("tar -- --delete -f a.tar d"))).toEqual(["d/", "d/a", "d/b"]);
  expect(box.sh("tar tf a.tar")).toBe("new\n");
});

test.each([
  ["tf missing.tar", "not_found"],
  ["tf a.tar missing", "not_found"],
  ["tzf a.tar", "corrupt_data"],
  ["xkf a.tar", "conflict"],
  ["cf b.tar", "usage"],
  ["cf b.tar missing", "not_found"],
])("tar %s is %s", async (args, kind) => {
  expect((await sandbox(ARCHIVE).wrap(`tar -- ${args}`, IN_GERMAN)).error.kind).toBe(kind);
});

test.each([
  ["xf a.tar"],
  ["cf b.tar d"],
  ["cf - --remove-files d"],
  ["tf a.tar -I cat"],
  ["tf a.tar --index-file=x"],
  ["tf a.tar", { TAR_OPTIONS: "--index-file=x" }],
  ["c d", { TAPE: "x" }],
])("--read-only refuses tar %s", async (args, env) => {
  expect((await sandbox(ARCHIVE).wrap(`--read-only tar -- ${args}`, { env })).error.kind).toBe("policy_denied");
});

test("--delete does not use up a pipe of patterns to find out what it deletes", async () => {
  const box = sandbox(ARCHIVE);
  box.sh("clispec-wrap tar -- --delete -f a.tar -X <(echo d/a) d; cp a.tar wrapped.tar");
  box.sh("tar cf a.tar --sort=name d; tar --delete -f a.tar -X <(echo d/a) d; cmp a.tar wrapped.tar");
  expect(box.sh("tar tf a.tar")).toBe(box.sh("tar tf wrapped.tar"));
});

test("a file that grows while it is stored is an outcome", async () => {
  const box = sandbox("head -c 100000 /dev/zero >a");
  const args = ["--checkpoint=2", "--checkpoint-action=exec=echo more >>a", "-cf", "a.tar", "a"];
  expect(await box.wrap(["tar", "--", ...args])).toMatchObject({ exitCode: 1, error: undefined });
});
