import type { Adapter } from "../types.js";
import { paddedColumns } from "./padded.js";
import { checkHeader, type LineOptions, nameCells, splitCells, splitLines } from "./split.js";

interface Options extends LineOptions {
  /** A string, or `whitespace`. With none, the cells are padded to stand under their headings. */
  delimiter?: string;
  /** The names of the columns, for a table without a header line. */
  columns?: string[];
}

type Splitter = (line: string) => (string | undefined)[];

const RULING = /^[-=+| ]{3,}$/;

export const table: Adapter<Options> = (context, options) => {
  const { delimiter } = options;
  let columns = options.columns;
  let split = columns && delimited(delimiter ?? "whitespace", columns.length);
  let underHeader = false;
  const line = (text: string) => {
    if (columns && split) {
      const ruling = underHeader && RULING.test(text) && /---|===/.test(text);
      underHeader = false;
      if (!ruling) context.emit(nameCells(columns, split(text)));
      return;
    }
    const padded = paddedColumns(text, context.keys);
    const byWords = delimiter === undefined || delimiter === "whitespace";
    const names = byWords ? padded.names : text.split(delimiter).map((name) => name.trim());
    const exact = delimiter && delimited(delimiter, byWords ? names.length : Number.POSITIVE_INFINITY);
    columns = checkHeader(names, context.keys);
    split = exact ? (row) => exact(row).map((cell) => cell?.trim()) : padded.split;
    underHeader = true;
  };
  return splitLines(options, { line });
};

function delimited(delimiter: string, count: number): Splitter {
  if (delimiter !== "whitespace") return (line) => splitCells(line, delimiter, count);
  const pattern = new RegExp(`^[ \\t]*${"([^ \\t]+)[ \\t]+".repeat(count - 1)}([^ \\t].*)$`, "s");
  return (line) => pattern.exec(line)?.slice(1) ?? line.trim().split(/[ \t]+/);
}
