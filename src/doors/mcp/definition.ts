import type { Tool } from "@modelcontextprotocol/server";
import { type Fields, isNullable, jsonType } from "../../../adapters/convert/field.js";
import { type JsonSchema, recordFields } from "../../describe/output.js";
import { inputSchema } from "../../describe/tools/definitions.js";
import type { ModelTool } from "../../describe/tools/tool.js";
import type { Command } from "../../manifest/types.js";
import type { Plan } from "../../plan/types.js";

/** The wrapper may put these at the top of any result, so a field of the same name cannot promise its type there. */
const WRAPPER_KEYS = ["error", "outcome", "signal", "stderr", "parsed", "text", "notes", "count", "items"];

/** A command as an MCP tool. Without `withFields` its output schema is only an outline, which costs few tokens. */
export const describeTool = (tool: ModelTool, withFields: boolean): Tool =>
  ({
    name: tool.name,
    description: tool.description,
    inputSchema: inputSchema(tool.parameters),
    outputSchema: withFields ? outputSchema(tool.command) : { type: "object" },
    annotations: annotations(tool.effects),
  }) as Tool;

export const annotations = (effects: Plan["effects"]): Tool["annotations"] => ({
  readOnlyHint: effects === "read_only",
  destructiveHint: effects !== "read_only",
  idempotentHint: effects === "read_only" || effects === "idempotent",
});

/**
 * The schema requires nothing and forbids nothing. A view leaves fields out, any call can come back unparsed, and
 * Gemini CLI holds even the text of an error to this schema.
 */
function outputSchema(command: Command): JsonSchema {
  if (command.outputKind === "opaque") return { type: "object", properties: { text: { type: "string" } } };
  const isSingle = command.cardinality === "single";
  const atTop = Object.entries(isSingle ? recordFields(command) : command.envelope);
  const properties = typesOf(Object.fromEntries(atTop.filter(([name]) => !WRAPPER_KEYS.includes(name))));
  const items = { type: "array", items: { type: "object", properties: typesOf(command.fields) } };
  return { type: "object", properties: isSingle ? properties : { items, ...properties } };
}

function typesOf(fields: Fields): JsonSchema {
  const entries = Object.entries(fields).map(([name, field]) => {
    const type = isNullable(field) ? [jsonType(field), "null"] : jsonType(field);
    const nested = field.items?.fields && { items: { properties: typesOf(field.items.fields) } };
    return [name, { type, properties: field.fields && typesOf(field.fields), ...nested }];
  });
  return Object.fromEntries(entries);
}
