import { type Field, type Fields, isNullable } from "../../../adapters/convert/field.js";
import { KINDS } from "../../errors/kinds.js";
import { knownTools, type Lookup } from "../../manifest/load/find.js";
import { allowedValues, recordFields } from "../output.js";
import { selectCommands } from "../tools/select.js";
import { toolName } from "../tools/tool.js";
import { oneLine } from "./blocks.js";

type Selection = Awaited<ReturnType<typeof selectCommands>>;

const TYPES: Record<string, string> = {
  integer: "number",
  size: "number",
  duration: "number",
  path: "string",
  time: "string",
};

/** TypeScript for the records and error kinds of the built-in manifests. The build runs this. */
export async function recordTypes(): Promise<string> {
  const lookup = { env: {} };
  const tools = await Promise.all((await knownTools(lookup)).map((tool) => selectCommands(tool, lookup)));
  const kinds = kindsOf(tools).map((kind) => `  ${kind}: true;\n`);
  return `\n${recordsInterface(tools)}\nexport interface ErrorKinds {\n${kinds.join("")}}\n`;
}

/** TypeScript for the records and error kinds of some tools. It imports nothing. */
export async function toolTypes(selectors: string[], lookup: Lookup): Promise<string> {
  const tools = await Promise.all(selectors.map((selector) => selectCommands(selector, lookup)));
  const kinds = kindsOf(tools).map((kind) => `\n  | ${JSON.stringify(kind)}`);
  return [
    "// Written by `clispec-wrap docgen types`.\n",
    recordsInterface(tools),
    `/** The kinds of error that a call can have. */\nexport type ErrorKind =${kinds.join("")};\n`,
  ].join("\n");
}

const kindsOf = (tools: Selection[]) => [
  ...new Set([KINDS, ...tools.map(({ manifest }) => manifest.kinds)].flatMap(Object.keys)),
];

function recordsInterface(tools: Selection[]): string {
  const members = tools.flatMap(({ manifest, commands }) =>
    commands
      .filter(({ outputKind }) => outputKind !== "opaque")
      .map((command) => {
        const name = JSON.stringify(toolName(manifest.name, command.id));
        return `  ${name}: ${objectType(recordFields(command), "  ")};\n`;
      }),
  );
  const note = "Each command's record. An integer beyond 2^53 is a bigint, whatever its type says.";
  return `/** ${note} */\nexport interface Records {\n${[...new Set(members)].join("")}}\n`;
}

function objectType(fields: Fields, indent: string): string {
  const inner = `${indent}  `;
  const members = Object.entries(fields).map(([name, field]) => {
    const comment = field.description ? `${inner}/** ${oneLine(field.description).replaceAll("*/", "* /")} */\n` : "";
    return `${comment}${inner}${JSON.stringify(name)}: ${typeOf(field, inner)};\n`;
  });
  return `{\n${members.join("")}${indent}}`;
}

function typeOf(field: Field, indent: string): string {
  const { type, items = { type: "string" }, fields } = field;
  const object = fields ? objectType(fields, indent) : "Record<string, unknown>";
  const plain =
    type === "array" ? `Array<${typeOf(items, indent)}>` : type === "object" ? object : (TYPES[type] ?? type);
  const values = allowedValues(field)?.map((value) => JSON.stringify(value));
  return [...(values ?? [plain]), ...(isNullable(field) ? ["null"] : [])].join(" | ") || "never";
}
