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

test("so is the wrapper's own", () => expectConsistent(JSON.stringify(ownSchema([]))));

test("for a model, a schema is an index of every command, and a path gives the detail", async () => {
  const box = sandbox();
  const [whole, index, detail] = await Promise.all(
    ["schema git", "--view brief schema git", "--view brief schema git log"].map((words) => box.wrap(words)),
  );
  expect(Buffer.byteLength(index.stdout)).toBeLessThanOrEqual(24_000);
  expect(names(index.json.commands)).toEqual(names(whole.json.commands));
  expect(names(index.json.commands, "effects")).toEqual(names(whole.json.commands, "effects"));
  for (const { pagination = {} } of index.json.commands) {
    expect(["offset", ...names(index.json.global_args)]).toEqual(expect.arrayContaining(Object.values(pagination)));
  }
  const { args, output_fields } = whole.json.commands.find(({ name }) => name === "log");
  expect(detail.json.commands).toMatchObject([{ args, output_fields }]);
});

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
