import { Mismatch } from "../mismatch.js";
import type { Adapter } from "../types.js";
import { readHeader } from "./header.js";
import { nameCells, recordGauge, splitOn } from "./split.js";
import { withoutColour } from "./split-lines.js";

export interface Options {
  delimiter?: string;
  /** The names of the columns, for output without a header line. */
  columns?: string[];
  skip?: number;
}

/** RFC 4180: a quoted cell may hold delimiters, line breaks and doubled quotes. */
export const csv: Adapter<Options> = (context, { delimiter = ",", columns: named, skip = 0 }) => {
  let columns = named;
  let header: string | undefined;
  let cells: string[] = [];
  let quoted: string | undefined;
  let seen = 0;
  const gauge = recordGauge();

  /** Reads one line into `cells`, and says whether the row is complete. */
  const read = (line: string): boolean => {
    const end = line.endsWith("\r") ? line.length - 1 : line.length;
    for (let at = 0; at <= end; at += delimiter.length) {
      if (quoted === undefined && line[at] !== '"') {
        const next = line.indexOf(delimiter, at);
        cells.push(line.slice(at, next < 0 ? end : next));
        at = next < 0 ? end : next;
        continue;
      }
      if (quoted === undefined) at++;
      let close = line.indexOf('"', at);
      while (close >= 0 && line[close + 1] === '"') close = line.indexOf('"', close + 2);
      quoted = (quoted ?? "") + (close < 0 ? `${line.slice(at)}\n` : line.slice(at, close)).replaceAll('""', '"');
      if (close < 0) return false;
      cells.push(quoted);
      quoted = undefined;
      at = close + 1;
      if (at < end && !line.startsWith(delimiter, at)) throw new Mismatch("text follows a closing quote", "csv");
    }
    return true;
  };

  const onLine = (text: string) => {
    const line = withoutColour(seen++ === 0 ? text.replace(/^\ufeff/, "") : text);
    gauge(quoted === undefined ? undefined : line);
    if (seen <= skip || (quoted === undefined && line.trim() === "") || !read(line)) return;
    const row = cells;
    cells = [];
    // A spreadsheet saves an empty row as delimiters alone.
    if (row.length > 1 && row.every((cell) => cell.trim() === "")) return;
    if (!columns) {
      columns = readHeader(row, context.keys);
      header = row.length > 1 ? line : undefined;
    } else if (line !== header) context.emit(nameCells(columns, row));
  };
  return splitOn("\n", onLine, () => {
    if (quoted !== undefined) throw new Mismatch("the output ends inside a quoted cell", "csv");
  });
};
