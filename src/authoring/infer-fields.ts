import type { Field, Fields } from "../../adapters/convert/field.js";
import { readSize } from "../../adapters/convert/numbers.js";
import { readTime } from "../../adapters/convert/time.js";
import type { Raw } from "../../adapters/types.js";
import { snakeCase } from "../manifest/compile/compile-command.js";
import { isObject } from "../support/is-object.js";

const NULL_WORDS = /^(-|--|\?|n\/a|none|null|unlimited|never|\(none\)|<none>)$/i;

/** The first type that every value fits. A number with a leading zero is an identifier. */
const GUESSES: [Field, (text: string) => boolean][] = [
  [{ type: "integer" }, (text) => /^-?(0|[1-9]\d*)$/.test(text)],
  [{ type: "number" }, (text) => /^-?(0|[1-9]\d*)(\.\d+)?$/.test(text)],
  [{ type: "number", extract: "^(.*)%$" }, (text) => /^\d+(\.\d+)?%$/.test(text)],
  [{ type: "boolean" }, (text) => /^(true|false|yes|no)$/i.test(text)],
  [{ type: "time" }, (text) => readTime(text) !== undefined],
  [{ type: "size" }, (text) => !/^0\d|m$/.test(text) && readSize(text) !== undefined],
];

/** Typed fields for the raw records of a sample. */
export function inferFields(records: Raw[], typedAlready = false): Fields {
  const fields: Fields = {};
  for (const key of new Set(records.flatMap(Object.keys))) {
    const field = inferField(
      records.map((record) => record[key]),
      typedAlready,
    );
    const words = snakeCase(key.replace(/([a-z])([A-Z])/g, "$1_$2").replace("%", " percent "));
    let name = /^[a-z]/.test(words) ? words : `field_${words}`;
    if (field.type === "size" && !name.endsWith("bytes")) name += "_bytes";
    while (Object.hasOwn(fields, name)) name += "_2";
    fields[name] = { type: field.type, from: name === key ? undefined : key, ...(field as Partial<Field>) };
  }
  return fields;
}

function inferField(values: unknown[], typedAlready: boolean): Field {
  const isMark = (value: unknown): value is string =>
    !typedAlready && typeof value === "string" && NULL_WORDS.test(value);
  const marks = [...new Set(values.filter(isMark))];
  const present = values.filter((value) => value !== undefined && value !== null && value !== "" && !isMark(value));
  const nulls = marks.length > 0 ? { null_if: marks } : present.length < values.length ? { nullable: true } : {};
  if (present.some(Array.isArray)) return { type: "array", items: inferField(present.flat(), typedAlready), ...nulls };
  if (present.some(isObject)) return { type: "object", ...nulls };
  const textual = typedAlready && present.some((value) => typeof value === "string");
  const guess = GUESSES.find(
    ([{ type }, fits]) => (!textual || type === "time") && present.length > 0 && present.map(String).every(fits),
  );
  return { ...(guess?.[0] ?? { type: "string" }), ...nulls };
}
