import { type Field, type Fields, isNullable, jsonType } from "../../adapters/convert/field.js";
import type { Command, Manifest } from "../manifest/types.js";

export type JsonSchema = Record<string, unknown>;

const BESIDE_A_FIELD = { _base64$: { type: ["string", "array"] }, _truncated$: { type: "boolean" } };
const CHANGED: Field = { type: "boolean", nullable: true, description: "Whether anything changed; null if unknown" };

export function allowedValues(field: Field): unknown[] | undefined {
  const closed = field.enum ?? (field.map && field.type === "string" ? [] : undefined);
  const values = closed && [...closed, ...Object.values(field.map ?? {}), field.default ?? null];
  return values && [...new Set(values)].filter((value) => value !== null);
}

/** The fields of one record as it is printed. */
export function recordFields(command: Command): Fields {
  const changes = command.cardinality === "single" && command.effects !== "read_only";
  return changes ? { ...command.fields, changed: CHANGED } : command.fields;
}

/** The spec's `output_fields`. */
export const outputFields = (fields: Fields): object[] =>
  Object.entries(fields).map(([name, field]) => ({ name, ...typeNode(field) }));

function typeNode(field: Field): object {
  return {
    type: jsonType(field),
    nullable: isNullable(field) || undefined,
    enum: allowedValues(field),
    description: field.description,
    items: field.type === "array" ? typeNode(field.items ?? { type: "string" }) : undefined,
    fields: field.fields && outputFields(field.fields),
  };
}

/** A JSON Schema for all that a command prints when it is parsed; for a stream, for one record. */
export function stdoutSchema(manifest: Manifest | undefined, command: Command): JsonSchema {
  if (command.outputKind === "stream") return objectSchema(command.fields);
  const flags = [...(manifest?.globals.flags ?? []), ...command.flags];
  const mayChange = [command, ...command.variants, ...flags].some(
    ({ effects = "read_only" }) => effects !== "read_only",
  );
  const common: Fields = { ...(mayChange ? { changed: CHANGED } : {}), incomplete: { type: "boolean" } };
  const parsed =
    command.cardinality === "single"
      ? objectSchema({ ...command.fields, ...common })
      : collectionSchema(command, common);
  if (!mayChange) return parsed;
  // A change that succeeded is never reported as an error, so output that does not parse comes back as text.
  return { type: "object", anyOf: [parsed, UNPARSED_SCHEMA] };
}

export const UNPARSED_SCHEMA: JsonSchema = {
  type: "object",
  required: ["parsed", "text"],
  properties: { parsed: { const: false }, text: { type: "string" } },
};

export function collectionSchema(
  { fields, envelope }: Pick<Command, "fields" | "envelope">,
  more: Fields = {},
): JsonSchema {
  const paging: Fields = {
    total: { type: "integer", nullable: true },
    truncated: { type: "boolean" },
    next_offset: { type: "integer" },
  };
  const schema = objectSchema({ ...paging, ...envelope, ...more }, envelope);
  const properties = { items: { type: "array", items: objectSchema(fields) }, ...schema.properties };
  return { ...schema, required: ["items", "total", "truncated"], properties };
}

/** No field is required, since --fields leaves some out. Only those in `described` repeat their description. */
function objectSchema(fields: Fields, described: Fields = {}) {
  const entries = Object.entries(fields).map(([name, field]) => [
    name,
    { ...valueSchema(field), description: described[name]?.description },
  ]);
  return {
    type: "object",
    properties: Object.fromEntries(entries) as JsonSchema,
    patternProperties: BESIDE_A_FIELD,
    additionalProperties: false,
  };
}

function valueSchema(field: Field): JsonSchema {
  const nullable = isNullable(field);
  const values = allowedValues(field);
  return {
    ...(field.fields ? objectSchema(field.fields) : {}),
    type: nullable ? [jsonType(field), "null"] : jsonType(field),
    enum: values && (nullable ? [...values, null] : values),
    items: field.type === "array" ? valueSchema(field.items ?? { type: "string" }) : undefined,
  };
}
