import type { Adapter } from "../types.js";
import { readHeader, repeatsHeader } from "./header.js";
import { paddedColumns } from "./padded.js";
import { cellNamer, splitCells } from "./split.js";
import { type LineOptions, splitLines } from "./split-lines.js";

export interface Options extends LineOptions {
  /** A string, or `whitespace`. With none, the cells are padded to stand under their headings. */
  delimiter?: string;
  /** The names of the columns, for a table without a header line. */
  columns?: string[];
}

type Splitter = (line: string) => (string | undefined)[];

const RULING = /^[-=+| ]{3,}$/;

export const table: Adapter<Options> = (context, options) => {
  const { delimiter, columns } = options;
  let toRecord = columns && cellNamer(columns);
  let split = columns && delimited(delimiter ?? "whitespace", columns.length);
  let underHeader = false;
  let isHeader: ((row: string) => boolean) | undefined;
  const line = (text: string) => {
    // A repeated header is read afresh, since the columns below it may have other widths.
    if (toRecord && split && !isHeader?.(text)) {
      const ruling = underHeader && RULING.test(text) && /---|===/.test(text);
      underHeader = false;
      if (!ruling) context.emit(toRecord(split(text)));
      return;
    }
    const padded = paddedColumns(text, context.keys);
    const byWords = delimiter === undefined || delimiter === "whitespace";
    const names = byWords ? padded.names : text.split(delimiter).map((name) => name.trim());
    const exact = delimiter && delimited(delimiter, byWords ? names.length : Number.POSITIVE_INFINITY);
    toRecord = cellNamer(readHeader(names, context.keys));
    split = exact ? (row) => exact(row).map((cell) => cell?.trim()) : padded.split;
    underHeader = true;
    // With one column, a value may be spelled like its heading.
    isHeader = names.length > 1 ? repeatsHeader(text) : undefined;
  };
  return splitLines(options, { line });
};

function delimited(delimiter: string, count: number): Splitter {
  if (delimiter !== "whitespace") return (line) => splitCells(line, delimiter, count);
  const pattern = new RegExp(`^[ \\t]*${"([^ \\t]+)[ \\t]+".repeat(count - 1)}([^ \\t].*)$`, "s");
  return (line) => pattern.exec(line)?.slice(1) ?? line.trim().split(/[ \t]+/);
}
