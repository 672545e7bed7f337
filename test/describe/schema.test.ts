import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { toolSchema } from "../../src/describe/schema.js";
import { ownSchema } from "../../src/doors/commands/own-schema.js";
import { findManifest, knownTools } from "../../src/manifest/load/find.js";
import { sandbox } from "../support/sandbox.js";

const ajv = new Ajv2020({ strict: false });
const lookup = { env: {} };
const names = (list = [], key = "name") => list.map((entry) => entry[key]);
const repeated = (list) => list.filter((name, at) => list.indexOf(name) !== at);

function expectConsistent(text) {
  const schema = JSON.parse(text);
  expect(repeated(names(schema.commands))).toEqual([]);
  expect(names(schema.errors, "exit_code")).not.toContain(1);
  for (const command of schema.commands) {
    const args = [...names(schema.global_args), ...names(command.args)];
    const references = Object.entries({ ...command, ...command.pagination }).filter(([key]) => key.endsWith("_arg"));
    expect(args).toEqual(expect.arrayContaining(references.map(([, name]) => name)));
    expect(repeated(names(command.args))).toEqual([]);
    expect(names(schema.outcomes)).toEqual(expect.arrayContaining(command.outcomes ?? []));
    if (command.output_kind === "opaque") expect(command.media_type).toMatch(/\//);
    else expect(ajv.validateSchema(command.stdout_schema ?? {})).toBe(true);
    const described = [...command.args, ...(command.output_fields ?? [])];
    expect(names(described.filter(({ description }) => !description)), command.name).toEqual([]);
  }
}

test.each(await knownTools(lookup))("the schema of %s is consistent and described", async (name) => {
  expectConsistent(JSON.stringify(toolSchema(await findManifest(name, lookup))));
});

test("each published example of a read-only command succeeds in an empty folder", async () => {
  const box = sandbox();
  // Bare, dig would ask the machine's resolver, lsof, ss and netstat may too, and not every file system has attributes.
  for (const name of (await knownTools(lookup)).filter(
    (tool) => !["dig", "lsof", "ss", "netstat", "lsattr"].includes(tool),
  )) {
    const { example } =
      toolSchema(await findManifest(name, lookup)).commands.find(({ effects }) => effects === "read_only") ?? {};
    if (example)
      expect([name, (await box.wrap([name, "--", ...example.args], { input: example.stdin })).exitCode]).toEqual([
        name,
        0,
      ]);
  }
});

test("so is the wrapper's own", () => expectConsistent(JSON.stringify(ownSchema([]))));

test("a schema lists the real spelling of the format flag", async () => {
  const { json } = await sandbox().wrap("df -- schema");
  expect(json.global_args[0]).toMatchObject({ name: "--format", short: "-o" });
});

test("schema is answered without the tool, and narrowed by a path", async () => {
  const box = sandbox();
  const { json } = await box.wrap("git -- schema log -o json", { env: { PATH: `${box.root}/node` } });
  expect(names(json.commands)).toEqual(["log"]);
});

test("schema is the tool's operand where the tool would use it", async () => {
  const { json } = await sandbox("touch schema").wrap("df -- schema");
  expect(json.total).toBe(1);
});
