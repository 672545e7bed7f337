import type { Decoding, Field } from "../format.js";

export type { Decoding, Field };
export type Fields = Record<string, Field>;

/** Whether the manifest lets the field's value be missing. */
export const mayBeMissing = (field: Field): boolean =>
  field.nullable ?? (field.null_if !== undefined || Object.values(field.map ?? {}).includes(null));

/** Whether the field can be null in a record. A time can always be, since a tool may print an impossible date. */
export const isNullable = (field: Field): boolean => field.type === "time" || mayBeMissing(field);

/** A template in pieces: its plain text at the even places, and the raw keys between at the odd ones. */
export const templatePieces = (template: string): string[] => template.split(/\{([^{}]+)\}/);

/** The raw keys that these fields read. */
export const rawKeys = (fields: Fields): string[] => [
  ...new Set(Object.entries(fields).flatMap(([name, field]) => keysReadBy(name, field))),
];

function keysReadBy(name: string, { rest, template, from = name, otherwise = [] }: Field): string[] {
  if (rest) return [];
  const own = template ? templatePieces(template).filter((_, place) => place % 2) : [from].flat().slice(0, 1);
  return [...own, ...[otherwise].flat().slice(0, 1)].map(String);
}

/** The names of these fields and of those nested in them, such as `files` and `files.path`. */
export const fieldPaths = (fields: Fields): string[] =>
  Object.entries(fields).flatMap(([name, field]) => [
    name,
    ...fieldPaths((field.items ?? field).fields ?? {}).map((path) => `${name}.${path}`),
  ]);

const JSON_TYPES: Record<string, string> = { path: "string", time: "string", size: "integer", duration: "number" };

export const jsonType = ({ type }: Field): string => JSON_TYPES[type] ?? type;
