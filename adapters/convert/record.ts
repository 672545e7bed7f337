import { isObject } from "../../src/support/is-object.js";
import { toText } from "../bytes.js";
import { Mismatch } from "../mismatch.js";
import { OWN_TEXT, type Raw } from "../types.js";
import { maskUrls, unescapeBackslashes, unescapePercents, unquote } from "./escapes.js";
import { withExactBytes } from "./exact-bytes.js";
import { type Decoding, type Field, type Fields, mayBeMissing, rawKeys, templatePieces } from "./field.js";
import { plainNumber, readDigits, readDuration, readInteger, readNumber, readSize } from "./numbers.js";
import { isOddTime, readTime, readUnixTime } from "./time.js";
import { shapeOf } from "./time-pattern.js";

type Convert = (value: unknown) => unknown;

const DECODINGS: Record<Decoding, (text: string) => string> = {
  backslash: unescapeBackslashes,
  "c-quoted": unquote,
  percent: unescapePercents,
  trim: (text) => text.trim(),
  lowercase: (text) => text.toLowerCase(),
  "mask-url": maskUrls,
};

const BOOLEANS = new Map(
  ["true", "yes", "on", "1", "false", "no", "off", "0"].map((word, index) => [word, index < 4] as const),
);

let sawBytes = false;

/** Turns raw records into typed ones, with exactly these fields in this order. `all` has the fields that are not shown too. */
export function recordConverter(fields: Fields, all = fields): (raw: Raw) => Raw {
  const convert = objectConverter(fields, all);
  return (raw) => {
    sawBytes = false;
    const record = convert(raw);
    return sawBytes ? withExactBytes(record) : record;
  };
}

/** One generated object literal gives every record the same shape, which is several times faster than a loop. */
function objectConverter(fields: Fields, all = fields): (raw: Raw) => Raw {
  const entries = Object.entries(fields);
  const members = entries.map(
    ([name, field], index) => `${JSON.stringify(name)}: convert${index}(${rawValueCode(name, field)})`,
  );
  const make = new Function("rest", ...entries.map((_, index) => `convert${index}`), `return (raw) => ({${members}})`);
  const named = rawKeys(all);
  const rest = (raw: Raw) => Object.fromEntries(Object.entries(raw).filter(([key]) => !named.includes(key)));
  return make(rest, ...entries.map(([name, field]) => fieldConverter(name, field)));
}

/** The code that finds a field's raw value in the record `raw`. */
function rawValueCode(name: string, { rest, template, from = name, otherwise }: Field): string {
  if (rest) return "rest(raw)";
  const own = template ? templateCode(template) : lookUpCode(from);
  return otherwise === undefined ? own : `${own} ?? ${lookUpCode(otherwise)}`;
}

function lookUpCode(keys: NonNullable<Field["from"]>): string {
  return [keys].flat().reduce<string>((owner, key) => {
    const name = JSON.stringify(key);
    // Every object inherits keys such as `constructor`, and those are no data.
    return key in Object.prototype
      ? `Object.getOwnPropertyDescriptor(${owner} ?? {}, ${name})?.value`
      : `${owner}?.[${name}]`;
  }, "raw");
}

function templateCode(template: string): string {
  const pieces = templatePieces(template).map((piece, place) =>
    place % 2 ? lookUpCode(piece) : JSON.stringify(piece),
  );
  return `(${pieces.map((piece) => `${piece} == null`).join(" || ")} ? undefined : ${pieces.join(" + ")})`;
}

function fieldConverter(name: string, field: Field): Convert {
  const read = typeReader(name, field);
  const clean = cleaner(field);
  const nullable = mayBeMissing(field);
  const nulls = field.null_if && new Set(field.null_if.map(String));
  const map = field.map && new Map(Object.entries(field.map));
  const textual = field.type === "string" || field.type === "path" || field.type === "array";
  const missing = () => {
    if (field.default !== undefined) return field.default;
    if (nullable) return null;
    throw new Mismatch(`there is no value for ${name}`, `field ${name}`);
  };
  const readsText = field.type !== "object" && (field.type !== "array" || field.split !== undefined);
  const convert: Convert = (found) => {
    if (found === null && map?.has("null")) return map.get("null");
    if (found === undefined || found === null) return missing();
    const raw = readsText && typeof found === "object" ? (textOf(found, field) ?? found) : found;
    if (nulls?.has(String(raw))) return null;
    const value = clean && typeof raw === "string" ? clean(raw) : raw;
    if (map?.has(String(value))) return map.get(String(value));
    if (value === undefined || (value === "" && !textual)) return missing();
    const typed = map && !field.enum && textual ? undefined : read(value);
    if (typed !== undefined && (!field.enum || field.enum.includes(typed))) return typed;
    const allowed = field.enum ?? (map && textual ? [...map.keys()] : undefined);
    const expected = allowed ? `one of ${allowed.join(", ")}` : `of type ${field.type}`;
    throw new Mismatch(`${name} is not ${expected}: ${JSON.stringify(String(value).slice(0, 80))}`, `field ${name}`);
  };
  // Most fields are plain text or counts, and a large output spends much of its time on them.
  if (clean || nulls || map || field.enum || field.base || field.thousands || field.decimal) return convert;
  if (field.type === "string" || field.type === "path") {
    return (found) => (typeof found === "string" ? noteBytes(found) : convert(found));
  }
  return field.type === "integer" ? (found) => readDigits(found) ?? convert(found) : convert;
}

/** The text that a raw object stands for, if any: an XML element's own, or that of a list of bytes. */
function textOf(found: object, { byte_list }: Field): unknown {
  const isBytes =
    byte_list && Array.isArray(found) && found.every((byte) => typeof byte === "number" && byte === (byte & 0xff));
  return isBytes ? toText(Buffer.from(found)) : Reflect.get(found, OWN_TEXT);
}

function cleaner(field: Field): ((text: string) => string | undefined) | undefined {
  const extract = field.extract === undefined ? undefined : new RegExp(field.extract, "s");
  const steps = [field.decode ?? []].flat().map((name) => DECODINGS[name]);
  const replacements = Object.entries(field.replace ?? {}).map(([from, to]) => [new RegExp(from, "gs"), to] as const);
  if (!extract && steps.length === 0 && replacements.length === 0) return undefined;
  return (found) => {
    let text = found;
    for (const [pattern, replacement] of replacements) text = text.replace(pattern, replacement);
    const part = extract ? extract.exec(text)?.[1] : text;
    return part && steps.reduce((value, step) => step(value), part);
  };
}

function typeReader(name: string, field: Field): Convert {
  const plain = field.thousands || field.decimal ? (text: string) => plainNumber(text, field) : (text: string) => text;
  const scalar = (read: (text: string) => unknown) => (value: unknown) =>
    typeof value === "object" ? undefined : read(plain(String(value).trim()));
  switch (field.type) {
    case "string":
    case "path":
      // As text, the JSON number 1.10 would come out as 1.1.
      return (value) =>
        typeof value === "string"
          ? noteBytes(value)
          : typeof value === "object" || (typeof value === "number" && !Number.isInteger(value))
            ? undefined
            : String(value);
    case "integer":
      return scalar((text) => readInteger(text, field.base));
    case "number":
      return scalar((text) => readInteger(text) ?? readNumber(text));
    case "boolean":
      return (value) => (typeof value === "boolean" ? value : BOOLEANS.get(String(value).toLowerCase()));
    case "size":
      return scalar((text) => readSize(text, field.unit));
    case "duration":
      return scalar(readDuration);
    case "time": {
      const shapes = field.pattern === undefined ? undefined : [shapeOf(field.pattern)];
      const read =
        field.format === "unix" ? readUnixTime : (text: string) => readTime(text, field.format === "utc", shapes);
      return scalar(
        (text) =>
          read(text) ?? ((shapes?.[0]?.test(text) ?? isOddTime(text, field.format === "unix")) ? null : undefined),
      );
    }
    case "array":
      return arrayReader(name, field);
    case "object": {
      const convert = field.fields ? objectConverter(field.fields) : withExactBytes;
      return (value) => (isObject(value) ? convert(value) : undefined);
    }
  }
}

function arrayReader(name: string, { items = { type: "string" }, split }: Field): Convert {
  const convert = fieldConverter(name, items);
  const key = items.from === undefined ? undefined : String(items.from);
  const item: Convert = key === undefined ? convert : (value) => convert((value as Raw)[key]);
  const piece: Convert = items.fields ? (value) => convert({ value }) : convert;
  const separator = split === "whitespace" ? /\s+/ : split;
  return (value) => {
    if (Array.isArray(value)) return value.map(item);
    if (typeof value !== "string") return [item(value)];
    const text = split === "whitespace" ? value.trim() : value;
    if (text === "") return [];
    return separator ? text.split(separator).map(piece) : [convert(text)];
  };
}

function noteBytes(text: string): string {
  if (!text.isWellFormed()) sawBytes = true;
  return text;
}
