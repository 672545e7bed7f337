import { Mismatch } from "../mismatch.js";
import type { Adapter } from "../types.js";
import { readHeader } from "./header.js";
import { cellNamer, isBlank, recordGauge, splitOn } from "./split.js";
import { withoutColour } from "./split-lines.js";

export interface Options {
  delimiter?: string;
  /** The names of the columns, for output without a header line. */
  columns?: string[];
  skip?: number;
}

/** RFC 4180: a quoted cell may hold delimiters, line breaks and doubled quotes. */
export const csv: Adapter<Options> = (context, { delimiter = ",", columns: named, skip = 0 }) => {
  let toRecord = named && cellNamer(named);
  let header: string | undefined;
  let cells: string[] = [];
  /** A quoted cell that goes on in the next line. */
  let unfinished: string | undefined;
  let seen = 0;
  const gauge = recordGauge();

  /** Reads one line into `cells`, and says whether the row is complete. */
  const read = (line: string): boolean => {
    const end = line[line.length - 1] === "\r" ? line.length - 1 : line.length;
    for (let at = 0; at <= end; at += delimiter.length) {
      if (unfinished === undefined && line[at] !== '"') {
        const next = line.indexOf(delimiter, at);
        cells.push(line.slice(at, next < 0 ? end : next));
        at = next < 0 ? end : next;
        continue;
      }
      if (unfinished === undefined) at++;
      const firstQuote = line.indexOf('"', at);
      let close = firstQuote;
      while (close >= 0 && line[close + 1] === '"') close = line.indexOf('"', close + 2);
      const written = close < 0 ? `${line.slice(at)}\n` : line.slice(at, close);
      const text = (unfinished ?? "") + (close === firstQuote ? written : written.replaceAll('""', '"'));
      unfinished = close < 0 ? text : undefined;
      if (close < 0) return false;
      cells.push(text);
      at = close + 1;
      if (at < end && !line.startsWith(delimiter, at)) throw new Mismatch("text follows a closing quote", "csv");
    }
    return true;
  };

  const onLine = (text: string) => {
    const line = withoutColour(seen++ === 0 ? text.replace(/^\ufeff/, "") : text);
    gauge(unfinished === undefined ? undefined : line);
    if (seen <= skip || (unfinished === undefined && isBlank(line)) || !read(line)) return;
    const row = cells;
    cells = [];
    // A spreadsheet saves an empty row as delimiters alone.
    if (row.length > 1 && row.every(isBlank)) return;
    if (!toRecord) {
      toRecord = cellNamer(readHeader(row, context.keys));
      header = row.length > 1 ? line : undefined;
    } else if (line !== header) context.emit(toRecord(row));
  };
  return splitOn("\n", onLine, () => {
    if (unfinished !== undefined) throw new Mismatch("the output ends inside a quoted cell", "csv");
  });
};
