import { isObject } from "../../src/support/is-object.js";
import { toBytes } from "../bytes.js";
import type { Raw } from "../types.js";

/** Makes every string valid text, and puts the exact bytes of those that were not in `<field>_base64`. */
export function withExactBytes(record: Raw): Raw {
  const result: Raw = {};
  for (const [name, value] of Object.entries(record)) {
    result[name] = readable(value);
    if (isBytes(value)) result[`${name}_base64`] = base64(value);
    else if (Array.isArray(value) && value.some(isBytes)) result[`${name}_base64`] = value.map(base64);
  }
  return result;
}

const isBytes = (value: unknown) => typeof value === "string" && !value.isWellFormed();

const base64 = (value: unknown) => (typeof value === "string" ? toBytes(value).toString("base64") : null);

function readable(value: unknown): unknown {
  if (typeof value === "string") return value.toWellFormed();
  if (Array.isArray(value)) return value.map(readable);
  return isObject(value) ? withExactBytes(value) : value;
}
