import { expect, test } from "vitest";
import { manifestOf, NUMBERS } from "../support/made-up.js";
import { sandbox } from "../support/sandbox.js";

test("every mistake of every file is reported at once, each in its place", async () => {
  const box = sandbox("echo 'a: [' >b.yaml");
  box.write(
    "a.yaml",
    `manifest: 1
name: t
description: T
commands:
  list:
    description: List
    effects: readonly
    cardinalty: single
    errors:
      - { stderr: "(", kind: usage }
      - { exit: 3, kind: not_fund }
`,
  );
  const { items, exitCode } = await box.wrap("manifest check a.yaml b.yaml");
  expect(exitCode).toBe(7);
  expect(items.map(({ file, line, column, message }) => `${file}:${line}:${column} ${message}`)).toEqual([
    expect.stringMatching(/^a.yaml:7:14 .*did you mean read_only/),
    expect.stringMatching(/^a.yaml:8:5 .*did you mean cardinality/),
    expect.stringMatching(/^a.yaml:10:19 .*regular expression/),
    expect.stringMatching(/^a.yaml:11:20 .*did you mean not_found/),
    expect.stringMatching(/^b.yaml:2:1 /),
  ]);
  expect((await box.wrap("manifest check -o text a.yaml")).stdout).toContain("\n    cardinalty: single\n    ^\n");
});

test("warnings: a flag that the tool has dropped, a field that nothing supplies, an odd kind", async () => {
  const box = sandbox();
  const command = { ...NUMBERS, args: { "--kept": "Kept", "--gone": "Gone" }, fields: { m: { type: "integer" } } };
  box.tool("made", "echo '  --kept  Kept'", manifestOf(command, { kinds: { timeot: { exit_code: 4 } } }));
  const { items, exitCode } = await box.wrap("manifest check ../manifests/made.yaml");
  expect(exitCode).toBe(0);
  expect(items.map(({ message }) => message).join("\n")).toMatch(
    /mean timeout.*with not_found.*gives no m.*does not list --gone$/s,
  );
});

test("a missing module is an error", async () => {
  const box = sandbox();
  box.tool("made", ":", manifestOf({ ...NUMBERS, parser: { type: "module", module: "none.js" } }));
  expect((await box.wrap("manifest check ../manifests/made.yaml")).error.message).toContain(
    "manifests/none.js does not exist",
  );
});

test("examples are recorded, replayed without the tool, and compared", async () => {
  const box = sandbox();
  const manifest = (type) => manifestOf({ ...NUMBERS, fields: { n: { type } }, examples: [{ args: ["run"] }] });
  const check = async (flags = "") => (await box.wrap(`manifest test${flags} ../manifests/made.yaml`)).items[0];
  box.tool("made", "echo 7", manifest("integer"));
  expect((await check()).status).toBe("unrecorded");
  expect((await check(" --record")).status).toBe("recorded");
  box.tool("made", "exit 1");
  expect((await check()).status).toBe("passed");
  box.tool("made", "exit 1", manifest("string"));
  expect(await check()).toMatchObject({ status: "failed", difference: '- items[0]: {"n":7}\n+ items[0]: {"n":"7"}' });
});

test("a changing example is run only when that is allowed", async () => {
  const box = sandbox();
  box.tool("made", "touch ran", manifestOf({ examples: [{ args: ["run"] }] }));
  await box.wrap("manifest test --record ../manifests/made.yaml");
  expect(box.sh("ls")).toBe("");
  await box.wrap("manifest test --record --allow-changes ../manifests/made.yaml");
  expect(box.sh("ls")).toBe("ran\n");
});
