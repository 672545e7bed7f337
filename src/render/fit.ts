import type { Raw } from "../../adapters/types.js";
import { isObject } from "../support/is-object.js";
import { toJson } from "./json.js";

export const sizeOf = (value: unknown): number => Buffer.byteLength(toJson(value));

/** A record of at most `room` bytes as JSON. A text or list that had to be cut has `<field>_truncated` beside it. */
export function cutToFit(record: Raw, room: number): Raw {
  let cut = record;
  for (let longest = room; longest >= 1 && sizeOf(cut) > room; longest = Math.floor(longest * 0.9)) {
    cut = cutRecord(record, longest);
  }
  return cut;
}

function cutRecord(record: Raw, longest: number): Raw {
  const result: Raw = {};
  for (const [name, value] of Object.entries(record)) {
    const cut = cutValue(value, longest);
    result[name] = cut;
    if (lengthOf(cut) < lengthOf(value)) result[`${name}_truncated`] = true;
  }
  return result;
}

const lengthOf = (value: unknown) => (typeof value === "string" || Array.isArray(value) ? value.length : 0);

function cutValue(value: unknown, longest: number): unknown {
  // Half of a surrogate pair must not be left at the end.
  if (typeof value === "string")
    return value.length > longest ? value.slice(0, longest).replace(/[\ud800-\udbff]$/, "") : value;
  if (isObject(value)) return cutRecord(value, longest);
  if (!Array.isArray(value)) return value;
  const kept: unknown[] = [];
  for (let size = 0; kept.length < value.length && size < longest; size += sizeOf(kept.at(-1))) {
    kept.push(cutValue(value[kept.length], longest));
  }
  return kept;
}
