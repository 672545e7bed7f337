import type { Raw } from "../../adapters/types.js";
import type { Formatter, Layout } from "./formats.js";
import { toJson } from "./json.js";

/** RFC 4180, with a header. Like ndjson it has the records alone. A list or an object is JSON in its cell. */
export function csvFormat({ fields }: Layout): Formatter {
  let names: string[] | undefined;
  const header = (first: Raw = {}) => {
    if (names) return "";
    names = Object.keys(fields ?? first);
    return names.length > 0 ? line(names) : "";
  };
  return {
    single: (record) => line(Object.keys(record)) + line(Object.values(record)),
    records: (batch) =>
      header(batch[0]) + batch.map((record) => line((names ?? []).map((name) => record[name]))).join(""),
    close: () => header(),
  };
}

/** A row of one empty cell is quoted, or it would be a blank line. */
const line = (values: unknown[]) => `${values.map(cell).join(",") || '""'}\n`;

/** A spreadsheet takes text that begins like a formula for one, unless an apostrophe stands before it. */
function cell(value: unknown): string {
  if (value === null || value === undefined) return "";
  const text = typeof value === "string" ? value.replace(/^\s*[-=+@]|^[\t\r]/, "'$&") : toJson(value);
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
