import type { Field, Fields } from "../../../adapters/convert/field.js";
import { readSize } from "../../../adapters/convert/numbers.js";
import { readTime } from "../../../adapters/convert/time.js";
import { OWN_TEXT, type Raw } from "../../../adapters/types.js";
import { snakeCase } from "../../manifest/compile/compile-command.js";
import { isObject } from "../../support/is-object.js";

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

/** Objects that lie deeper than this are given whole. */
const MAX_DEPTH = 3;
const MAX_NESTED_FIELDS = 30;

/** Typed fields for the raw records of a sample. In JSON, values are `typedAlready`, so text stays text. */
export function inferFields(records: Raw[], typedAlready = false, depth = 0): Fields {
  const fields: Fields = {};
  for (const key of new Set(records.flatMap(Object.keys))) {
    const values = records.map((record) => (Object.hasOwn(record, key) ? record[key] : undefined));
    // A table's frame makes a column without a heading, and the XML parser adds two keys of its own.
    if (key === "" || (depth === 0 && records.some(isElement) && ["element", "parent"].includes(key))) continue;
    const guessed = inferField(values, typedAlready, depth);
    // As a number, the version 1.10 would be 1.1, and 1.2.3 would be a mismatch.
    const isVersion = !typedAlready && /version/i.test(key) && ["integer", "number"].includes(guessed.type);
    const field: Field = isVersion ? { ...guessed, type: "string" } : guessed;
    const words = snakeCase(
      key
        .replace(/([a-z])([A-Z])/g, "$1_$2")
        .replace("%", " percent ")
        .replace("(s)", "s"),
    );
    let name = /^[a-z]/.test(words) ? words : `field_${words || Object.keys(fields).length + 1}`;
    if (field.type === "size" && !name.endsWith("bytes")) name += "_bytes";
    while (Object.hasOwn(fields, name)) name += "_2";
    fields[name] = { type: field.type, from: name === key ? undefined : key, ...(field as Partial<Field>) };
  }
  return fields;
}

function inferField(found: unknown[], typedAlready: boolean, depth: number): Field {
  const values = found.flat().every((value) => !isObject(value) || hasOnlyText(value)) ? found.map(ownText) : found;
  // Among one-letter codes, `?` and `-` are codes too.
  const areCodes =
    values.every((value) => typeof value === "string" && /^\D$/.test(value)) &&
    values.some((value) => /\w/.test(`${value}`));
  const isMark = (value: unknown): value is string =>
    !typedAlready && !areCodes && typeof value === "string" && NULL_WORDS.test(value);
  const marks = [...new Set(values.filter(isMark))];
  const present = values.filter((value) => value !== undefined && value !== null && value !== "" && !isMark(value));
  const nulls = marks.length > 0 ? { null_if: marks } : present.length < values.length ? { nullable: true } : {};
  if (present.some(Array.isArray))
    return { type: "array", items: inferField(present.flat(), typedAlready, depth), ...nulls };
  if (present.some(isObject)) {
    const fields = depth < MAX_DEPTH ? inferFields(present.filter(isObject), typedAlready, depth + 1) : {};
    // Very many keys are more likely data, such as labels, than fields.
    const count = Object.keys(fields).length;
    return { type: "object", ...nulls, fields: count > 0 && count <= MAX_NESTED_FIELDS ? fields : undefined };
  }
  const texts = present.map(String);
  if (!typedAlready && texts.length > 0 && texts.some((text) => /^".*"$/.test(text)))
    return { type: "string", decode: "c-quoted", ...nulls };
  const textual = typedAlready && present.some((value) => typeof value === "string");
  const guess = GUESSES.find(
    ([{ type }, fits]) => (!textual || type === "time") && texts.length > 0 && texts.every((text) => fits(text.trim())),
  );
  const isPadded = !typedAlready && texts.some((text) => /^ | $/.test(text));
  return { ...(guess?.[0] ?? { type: "string", decode: isPadded ? "trim" : undefined }), ...nulls };
}

const isElement = (value: unknown): value is Raw => isObject(value) && OWN_TEXT in value;
const hasOnlyText = (value: Raw) => isElement(value) && Object.keys(value).every((key) => key === "text");
const ownText = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(ownText) : isElement(value) ? Reflect.get(value, OWN_TEXT) : value;
