import { Mismatch } from "../mismatch.js";
import { parseJson } from "../parsers/json.js";
import { splitLines } from "../parsers/split-lines.js";
import type { Adapter, Raw } from "../types.js";

const ROW = /^\[?\{(.*)\}[,\]]$/s;
const MEMBER = /("[^"\\]*(?:\\.[^"\\]*)*"):("[^"\\]*(?:\\.[^"\\]*)*"|[^,"]+)(?:,|$)/gsy;
const INFINITE = /^(-?)(?:Inf|[\d.]+e\+?999)$/;

/**
 * Reads the rows of `sqlite3 -json`, one on each line. A plain JSON parser would drop a column whose name is
 * repeated, as it is in most joins, and could not read an infinite number.
 */
export const parse: Adapter = ({ emit }) =>
  splitLines({ verbatim: true, ignore: String.raw`^\[\]$` }, { line: (line) => emit({ row: readRow(line) }) });

function readRow(line: string): Raw {
  const members = ROW.exec(line)?.[1] ?? "";
  const row: Raw = Object.create(null);
  let length = 0;
  for (const [member, quotedName = "", value = ""] of members.matchAll(MEMBER)) {
    const name = parseJson(quotedName) as string;
    let key = name;
    for (let repeat = 1; key in row; repeat++) key = `${name}:${repeat}`;
    row[key] = INFINITE.test(value) ? value.replace(INFINITE, "$1Inf") : parseJson(value);
    length += member.length;
  }
  if (length === 0 || length < members.length) throw new Mismatch("expected a row of JSON");
  return row;
}
