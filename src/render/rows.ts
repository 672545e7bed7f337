import type { Raw } from "../../adapters/types.js";
import { escapeControls } from "./escape.js";
import type { Formatter, Layout } from "./formats.js";
import { toJson } from "./json.js";

/**
 * A header and tab-separated rows, which is the table for a model. The rows are kept until the end, so that the header
 * names only the columns that have a value. What stands beside the records follows as a second table.
 */
export function rowsFormat({ fields = {}, endless }: Layout): Formatter {
  const declared = Object.keys(fields);
  let kept: Raw[] = [];
  let hasHeader = false;
  return {
    single: (record) => table([record], []),
    records(batch) {
      if (!endless) {
        kept = kept.concat(batch);
        return "";
      }
      const header = hasHeader ? "" : line(declared);
      hasHeader = true;
      return header + rows(batch, declared);
    },
    close({ total, truncated, ...rest }) {
      const beside = truncated ? { total, truncated, ...rest } : rest;
      return [table(kept, declared), table([beside], [])].filter(Boolean).join("\n");
    },
  };
}

function table(records: Raw[], declared: string[]): string {
  const present = new Set(records.flatMap((record) => Object.keys(record)));
  const names = [...new Set([...declared, ...present])].filter((name) => present.has(name));
  return names.length > 0 ? line(names) + rows(records, names) : "";
}

const rows = (records: Raw[], names: string[]) =>
  records.map((record) => line(names.map((name) => cell(record[name])))).join("");

const line = (cells: string[]) => `${cells.join("\t")}\n`;

/** A backslash is doubled, so that every value can be read back exactly. */
function cell(value: unknown): string {
  if (value === null || value === undefined) return "";
  const isWord = (item: unknown) => typeof item !== "object" && /^[^\s[\\]+$/.test(String(item));
  if (Array.isArray(value) && value.every(isWord)) return escapeControls(value.join(" "));
  return escapeControls(typeof value === "object" ? toJson(value) : String(value).replaceAll("\\", "\\\\"));
}
