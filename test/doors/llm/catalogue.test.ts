import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { buildArgv } from "../../../src/describe/tools/argv.js";
import { selectTools } from "../../../src/describe/tools/select.js";
import { readInput } from "../../../src/doors/llm/input.js";
import { describeTool } from "../../../src/doors/mcp/definition.js";
import { knownTools } from "../../../src/manifest/load/find.js";
import { route } from "../../../src/plan/route.js";

const lookup = { env: {} };
const tools = [...(await selectTools(await knownTools(lookup), lookup)).values()];
const ajv = new Ajv2020({ strict: false });

function problemWith(tool, input) {
  try {
    buildArgv(tool, readInput(tool, input));
    return [];
  } catch (error) {
    return [`${tool.name} ${JSON.stringify(input)}: ${error.message}`];
  }
}

/** An example as a model would give it, if it uses only what the definition has. */
function asInput(tool, args) {
  const { call, command, undeclared } = route(tool.manifest, args);
  if (undeclared || command.name !== tool.command.name) return undefined;
  // Some examples record the tool's complaint about a missing operand, which a model's call is refused for earlier.
  if (call.operands.length === 0 && command.positionals.some(({ required }) => required)) return undefined;
  const input = {};
  const set = (parameter, words) => {
    const values = words.map((word) => (parameter.type === "string" ? word : Number(word)));
    input[parameter.name] =
      parameter.type === "boolean" || (parameter.list ? [...(input[parameter.name] ?? []), ...values] : values[0]);
  };
  const operands = [[], []];
  const split = tool.command.positionals.some((operand) => operand.after_dashes);
  let side = 0;
  for (const { kind, flag, value = "", words } of call.tokens) {
    const parameter = tool.parameters.find((one) => flag && one.flag?.name === flag.name);
    if (kind === "dashes") side = Number(split);
    else if (kind === "operand") operands[side].push(value);
    else if (parameter?.enum && value === "") return undefined;
    else if (parameter) set(parameter, flag.count > 1 ? words.slice(1) : [value]);
    else if (flag.class === "selects" && !flag.spellings.some((word) => tool.command.words.includes(word)))
      return undefined;
  }
  const slots = tool.parameters.filter(({ operand }) => operand);
  for (const [at, slot] of slots.entries()) {
    const from = slot.operand.after_dashes && operands[1].length > 0 ? operands[1] : operands[0];
    const spare =
      from.length -
      slots.slice(at + 1).filter(({ required, operand }) => required && !(operand.after_dashes && side)).length;
    if (spare > 0) set(slot, from.splice(0, slot.list ? spare : 1));
  }
  return operands.flat().length === 0 ? input : undefined;
}

test("every built-in definition is valid, with names that providers accept", () => {
  for (const { name, inputSchema, outputSchema } of JSON.parse(
    JSON.stringify(tools.map((tool) => describeTool(tool, true))),
  )) {
    expect(name).toMatch(/^[a-zA-Z_][a-zA-Z0-9_-]{0,63}$/);
    expect(Object.keys(inputSchema.properties).join(" "), name).toMatch(/^([a-z][a-z0-9_]{0,63}( |$))+$/);
    expect(ajv.validateSchema(inputSchema) && ajv.validateSchema(outputSchema), name).toBe(true);
  }
});

test("the built-in examples can be given as input, and reach their commands", () => {
  const inputs = tools.flatMap((tool) => tool.command.examples.map(({ args }) => [tool, asInput(tool, args)]));
  const expressed = inputs.filter(([, input]) => input);
  expect(expressed.flatMap(([tool, input]) => problemWith(tool, input))).toEqual([]);
  expect(expressed.length).toBeGreaterThan(inputs.length / 2);
});
