import { type Field, type Fields, isNullable, jsonType } from "../../adapters/convert/field.js";
import type { Command, Manifest } from "../manifest/types.js";

export type JsonSchema = Record<string, unknown>;

const CHANGED: Field = { type: "boolean", nullable: true, description: "Whether anything changed; null if unknown" };

const OF_A_LOG: Fields = { notes: { type: "array" }, text: { type: "string" }, reason: { type: "string" } };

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
  const ofAChange: Fields = { changed: CHANGED, notes: { type: "array" } };
  const hasLog = [manifest?.behaviour, command.behaviour, ...command.variants].some((part) => part?.log);
  const common: Fields = {
    ...(hasLog ? OF_A_LOG : {}),
    ...(mayChange ? ofAChange : {}),
    incomplete: { type: "boolean" },
    full_output: { type: "path" },
  };
  const parsed =
    command.cardinality === "single"
      ? objectSchema({ ...common, ...command.fields })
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
  { fields, envelope, brief = [] }: Pick<Command, "fields" | "envelope"> & Partial<Pick<Command, "brief">>,
  more: Fields = {},
): JsonSchema {
  const paging: Fields = {
    total: { type: "integer", nullable: true },
    truncated: { type: "boolean" },
    next_offset: { type: "integer" },
  };
  // A brief view may count the records in place of listing them.
  const counts = brief.some(({ items = true }) => items !== true);
  const count: Fields = counts ? { count: { type: "integer", nullable: true } } : {};
  const schema = objectSchema({ ...paging, ...count, ...more, ...envelope }, envelope);
  const isAlwaysListed = !counts && !("notes" in more);
  const properties = { items: { type: "array", items: objectSchema(fields) }, ...schema.properties };
  return { ...schema, required: isAlwaysListed ? ["items", "total"] : undefined, properties };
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
    patternProperties: markers(fields),
    additionalProperties: false,
  };
}

/** The members that the wrapper may put beside a field. A field of the manifest's own may end in the same way. */
function markers(fields: Fields): JsonSchema {
  const pattern = (ending: string) => {
    const own = Object.keys(fields).filter((name) => name.endsWith(ending));
    return own.length > 0 ? `^(?!(?:${own.join("|")})$).*${ending}$` : `${ending}$`;
  };
  return { [pattern("_base64")]: { type: ["string", "array"] }, [pattern("_truncated")]: { type: "boolean" } };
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
