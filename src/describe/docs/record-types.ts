import { type Field, type Fields, isNullable } from "../../../adapters/convert/field.js";
import { knownTools } from "../../manifest/load/find.js";
import { allowedValues, recordFields } from "../output.js";
import { selectCommands } from "../tools/select.js";
import { toolName } from "../tools/tool.js";
import { oneLine } from "./blocks.js";

const TYPES: Record<string, string> = {
  integer: "number",
  size: "number",
  duration: "number",
  path: "string",
  time: "string",
};

/** TypeScript for the records of the built-in commands. The build runs this. */
export async function recordTypes(): Promise<string> {
  const lookup = { env: {} };
  const members: string[] = [];
  for (const tool of await knownTools(lookup)) {
    for (const command of (await selectCommands(tool, lookup)).commands) {
      if (command.outputKind === "opaque") continue;
      members.push(`  ${toolName(tool, command.id)}: ${objectType(recordFields(command), "  ")};\n`);
    }
  }
  const note = "Each built-in command's record. An integer beyond 2^53 is a bigint, whatever its type says.";
  return `\n/** ${note} */\nexport interface Records {\n${members.join("")}}\n`;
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
  const object = fields ? objectType(fields, indent) : "Fields";
  const plain =
    type === "array" ? `Array<${typeOf(items, indent)}>` : type === "object" ? object : (TYPES[type] ?? type);
  const values = allowedValues(field)?.map((value) => JSON.stringify(value));
  return [...(values ?? [plain]), ...(isNullable(field) ? ["null"] : [])].join(" | ");
}
