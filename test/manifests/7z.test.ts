import { statSync } from "node:fs";
import { crc32 } from "node:zlib";
import { beforeEach, describe, expect, test } from "vitest";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";
import { expectSameAsBare, treeOf } from "../support/twins.js";

const NAMES = [" Size = 9 ", "a  b", "é"];
const FILES = `mkdir d; for name in '${NAMES.join("' '")}'; do printf data >"d/$name"; done; touch -d @1690000000 d/* d`;

describe.each(["7z", "7zz"])("%s", (tool) => {
  beforeEach(() => needs(tool));
  const ARCHIVE = `${FILES}; ${tool} a a.7z d`;

  test.each(["7z", "zip", "tar"])("lists a %s archive with exact names, sizes and times", async (format) => {
    const box = sandbox(`${FILES}; ${tool} a a.${format} d`);
    const { json } = await box.wrap(`${tool} -- l a.${format}`, { env: { TZ: "Europe/Berlin" } });
    expect(json).toMatchObject({ format, archive_bytes: statSync(`${box.cwd}/a.${format}`).size, warnings: null });
    const checksum = format === "tar" ? null : crc32("data").toString(16);
    expect(json.items.slice(1)).toMatchObject(
      NAMES.map((name) => ({ path: `d/${name}`, size_bytes: 4, crc32: checksum, encrypted: false })),
    );
    expect(json.items.map(({ modified }) => Date.parse(modified))).toEqual(Array(4).fill(1690000000_000));
  });

  test("a pattern that matches nothing lists nothing, and a warning is kept", async () => {
    const box = sandbox(`${ARCHIVE}; echo more >>a.7z`);
    const warnings = expect.stringContaining("data after the end");
    expect((await box.wrap(`${tool} -- l a.7z absent`)).json).toMatchObject({ items: [], warnings });
    expect((await box.wrap(`${tool} -- t a.7z`)).json).toMatchObject({ files: 3, size_bytes: 12, warnings });
  });

  test("a comment cannot pass for a member", async () => {
    needs("zip");
    const box = sandbox("touch f; zip -q a.zip f; printf 'one\\n\\nPath = other\\nSize = 1\\n' | zip -qz a.zip");
    const { exitCode, items = [{ path: "f" }] } = await box.wrap(`${tool} -- l a.zip`);
    expect([exitCode, items.map(({ path }) => path)]).toEqual([0, ["f"]]);
  });

  test.each(["x a.7z -oout", "e -oout a.7z d/é", "x -aos a.7z", "a -mx=1 b.7z d -x!d/é", "u a.7z d", "d a.7z d/é"])(
    "%s does what the bare call does",
    async (args) => {
      const state = (box) => [
        treeOf(box.cwd, (path) => path.endsWith(".7z")),
        box.sh(`for archive in *.7z; do ${tool} l -ba $archive; done`),
      ];
      const { json } = await expectSameAsBare({ argv: `${tool} ${args}`, setup: ARCHIVE, state });
      expect(json.parsed).toBeUndefined();
    },
  );

  test("replacing a file needs a confirmation", async () => {
    const box = sandbox(`${ARCHIVE}; echo mine >d/é`);
    expect((await box.wrap(`${tool} -- x a.7z`)).error.kind).toBe("confirmation_required");
    expect(box.sh("cat d/é")).toBe("mine\n");
    expect((await box.wrap(`--yes ${tool} -- x a.7z`)).json).toMatchObject({ files: 3, folders: 1 });
    expect(box.sh("cat d/é")).toBe("data");
  });

  test.each([
    ["l secret.7z", "auth"],
    ["x -oout secret.7z", "auth"],
    ["t -pwrong secret.7z", "auth"],
    ["l absent.7z", "not_found"],
    ["a b.7z absent", "not_found"],
    ["l text", "corrupt_data"],
    ["l -zz secret.7z", "usage"],
  ])("%s is %s", async (args, kind) => {
    const box = sandbox(`seq 100 >text; ${tool} a -pright -mhe secret.7z text`);
    expect((await box.wrap(`${tool} -- ${args}`)).error.kind).toBe(kind);
  });
});

test("a model unpacks only inside its roots", async () => {
  needs("7z");
  const box = sandbox(`${FILES}; 7z a a.7z d`);
  const extractTo = async (o) => {
    const input = JSON.stringify({ name: "_7z_extract", input: { archive: "a.7z", o } });
    return (await box.run("clispec-wrap", ["call"], { input, all: true })).all;
  };
  expect(await extractTo("../outside")).toContain("policy_denied");
  await extractTo("out");
  expect(treeOf(`${box.cwd}/out/d`)).toEqual(treeOf(`${box.cwd}/d`));
});
