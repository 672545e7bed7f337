import { expect, test } from "vitest";
import { compileManifest } from "../../src/manifest/compile/compile.js";
import { manifestOf, NUMBERS } from "../support/made-up.js";
import { ROOT, sandbox } from "../support/sandbox.js";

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

const ASKS = "printf 'Wipe it? ' >&2; read -r answer; echo $answer";
const CONFIRM = { match: "Wipe it", kind: "confirmation" };

/** Records a command's example, and gives the function that tests the recording against a changed command. */
async function recorded(script, command, args = ["run"]) {
  const box = sandbox();
  const replay = async (change = {}, flags = "") => {
    box.tool("made", script, manifestOf({ ...command, ...change, examples: [{ args }] }));
    return (await box.wrap(`manifest test${flags} ../manifests/made.yaml`)).items[0];
  };
  expect((await replay({}, " --record --allow-changes")).status).toBe("recorded");
  expect((await replay()).status).toBe("passed");
  return { box, replay };
}

test("a changed prompt rule fails the example that met its question", async () => {
  const { replay } = await recorded(ASKS, { prompts: [CONFIRM] });
  for (const change of [{ match: "Erase" }, { kind: "secret" }, { answer: "yes" }, { hint: "Think first" }])
    expect((await replay({ prompts: [{ ...CONFIRM, ...change }] })).status).toBe("failed");
  expect((await replay({ prompts: [CONFIRM, { match: "Name", kind: "input" }] })).status).toBe("passed");
});

test("a changed answer or gate fails an example that has --yes", async () => {
  const { replay } = await recorded(ASKS, { prompts: [CONFIRM], gate: "Sure?" }, ["run", "--yes"]);
  expect((await replay({ prompts: [{ ...CONFIRM, answer: "n" }] })).status).toBe("failed");
  expect((await replay({ gate: undefined })).difference).toBe("- gate: Sure?");
});

test("a changed brief view fails an example", async () => {
  const { replay } = await recorded("echo 7", NUMBERS);
  expect((await replay({ brief: [{ items: false }] })).difference).toBe("- brief: n\n+ brief: n; items false");
  expect((await replay({ brief: [{ text: true }] })).status).toBe("failed");
  expect((await replay({ fields: { n: { type: "integer", usual: 7 } } })).status).toBe("failed");
});

test("a recording without `rules` passes as it did, and notices a prompt that no longer matches", async () => {
  const { box, replay } = await recorded(ASKS, { prompts: [CONFIRM] });
  box.sh("sed -i '/^  rules:/,$d' ../manifests/made.recorded.yaml");
  expect((await replay({ brief: [{ text: true }] })).status).toBe("passed");
  expect((await replay({ prompts: [] })).difference).toContain("+ error: input_required: made asked: Wipe it?");
});

test("a flag that the help omits is cleared by the program's bytes or by its manual", async () => {
  const box = sandbox();
  const args = { "--kept": "Kept", "--hidden": "Hidden", "-m": "In the manual", "--gone": "Gone" };
  box.tool("made", "[[ $1 == --hidden ]] || echo '  --kept  Kept'", manifestOf({ args }));
  box.tool("man", "[[ $2 == made ]] && echo '  -m  Something'");
  const { items } = await box.wrap("manifest check ../manifests/made.yaml");
  expect(items.map(({ message }) => message)).toEqual(["`made --help` does not list --gone"]);
});

test("of the built-in modules, a user's manifest can name only those that a built-in manifest names", async () => {
  const box = sandbox();
  const { rewrite } = builtInCommands().find((command) => command.rewrite);
  const errorOf = async (command) => {
    box.tool("made", ":", manifestOf({ ...NUMBERS, ...command }));
    return (await box.wrap("made -- schema")).error;
  };
  expect(await errorOf({ rewrite })).toBeUndefined();
  const refused = { kind: "configuration", message: expect.stringMatching(/made.yaml:1:\d+: .*clispec-wrap\/parsers/) };
  expect(await errorOf({ rewrite: rewrite.replace(/(#.*)?$/, "#helper") })).toMatchObject(refused);
  const parser = { type: "module", module: rewrite.replace(/^[^#]*$/, "$&#rewrite") };
  expect(await errorOf({ variants: [{ when: { min_operands: 1 }, parser }] })).toMatchObject(refused);
});

const builtInCommands = () => compileManifest(`${ROOT}/manifests/git`).commands.map((entry) => entry.load());

test.each([
  [{ env: { A: "a\0" } }, "cannot hold a NUL"],
  [{ parser: { type: "module", module: "" } }, "expected a file"],
  [{ fields: {} }, "fields is empty"],
  [{ args: { "-n N": { count: 1e9 } } }, "at most 100"],
])("a manifest with which no call could work is refused: %j", (command, message) => {
  const text = JSON.stringify(manifestOf({ ...NUMBERS, ...command }));
  expect(() => compileManifest("made.yaml", [{ file: "made.yaml", text }])).toThrow(message);
});

test("a misspelt key of a watch is warned of", async () => {
  const box = sandbox();
  const watch = { all: { ask: ["list"], parser: { type: "table", columns: ["name", "n"] }, key: "nmae" } };
  box.tool("made", ":", manifestOf({ ...NUMBERS, effects: "idempotent", parser: { type: "changes", watch } }));
  const { items } = await box.wrap("manifest check ../manifests/made.yaml");
  expect(items).toMatchObject([{ severity: "warning", message: expect.stringContaining("gives no nmae") }]);
});
