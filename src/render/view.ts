import type { Field, Fields } from "../../adapters/convert/field.js";
import { recordConverter } from "../../adapters/convert/record.js";
import type { Raw } from "../../adapters/types.js";
import type { View } from "../plan/view.js";
import { isObject } from "../support/is-object.js";
import { toJson } from "./json.js";

/** Makes the function that turns a raw record into a typed one, as a view shows these fields. */
export function viewConverter(name: View["name"], fields: Fields, all = fields): (raw: Raw) => Raw {
  const convert = recordConverter(fields, all);
  return name === "full" ? convert : (raw) => withoutUsual(convert(raw), fields);
}

/** Makes the test of whether a view lists a raw record. `all` are the command's fields, shown or not. */
export function listingTest({ listed }: View, all: Fields): (raw: Raw) => boolean {
  if (typeof listed === "boolean") return () => listed;
  const convert = recordConverter(Object.fromEntries(Object.entries(all).filter(([name]) => name in listed)));
  return (raw) =>
    Object.entries(convert(raw)).some(([name, value]) => listed[name]?.some((wanted) => wanted === value));
}

function withoutUsual(record: Raw, fields: Fields): Raw {
  const result: Raw = {};
  for (const [name, value] of Object.entries(record)) {
    const field = fields[name];
    if (value === null || (field && isUsual(value, field))) continue;
    const nested = (field?.items ?? field)?.fields;
    const trim = (item: unknown) => (nested && isObject(item) ? withoutUsual(item, nested) : item);
    result[name] = nested && Array.isArray(value) ? value.map(trim) : trim(value);
  }
  return result;
}

function isUsual(value: unknown, field: Field): boolean {
  const usual = "usual" in field ? field.usual : field.default;
  return typeof usual === "object" ? toJson(value) === toJson(usual) : value === usual;
}
