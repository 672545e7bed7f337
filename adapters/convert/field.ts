export type FieldType =
  "string" | "path" | "integer" | "number" | "boolean" | "size" | "time" | "duration" | "array" | "object";

/** One entry of a manifest's `fields`; the manifest's JSON Schema describes each key. */
export interface Field {
  type: FieldType;
  description?: string;
  from?: string | (string | number)[];
  nullable?: boolean;
  null_if?: unknown[];
  default?: unknown;
  usual?: unknown;
  extract?: string;
  decode?: Decoding | Decoding[];
  map?: Record<string, unknown>;
  enum?: unknown[];
  unit?: number;
  base?: number;
  format?: "unix" | "utc" | "local";
  split?: string;
  items?: Field;
  fields?: Fields;
}

export type Fields = Record<string, Field>;
export type Decoding = "backslash" | "c-quoted" | "trim" | "lowercase" | "mask-url";

export const isNullable = (field: Field): boolean =>
  field.nullable ?? (field.null_if !== undefined || Object.values(field.map ?? {}).includes(null));

/** The raw keys that these fields read. */
export const rawKeys = (fields: Fields): string[] => [
  ...new Set(Object.entries(fields).map(([name, field]) => String([field.from ?? name].flat()[0]))),
];

const JSON_TYPES: Record<string, string> = { path: "string", time: "string", size: "integer", duration: "number" };

export const jsonType = ({ type }: Field): string => JSON_TYPES[type] ?? type;
