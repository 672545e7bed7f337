import type { Raw } from "../../../adapters/types.js";
import { snakeCase } from "../../manifest/compile/compile-command.js";
import type { Candidate } from "./candidate.js";
import { ignoring, isBlank, isRuling, literal, numbered, wordsOf } from "./lines.js";

/** The cells of one column, a row each. A missing cell is empty. */
type Column = string[];

/** The parser's options for the lines that are no rows. */
type Omitted = { skip?: number; ignore?: string[] };

/** How many lines at the start and at the end may be titles and totals, in the order tried. */
const FRAMES = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [2, 0],
  [2, 1],
] as const;

/** Parsers for rows without a header. The columns are found by their places on the screen, or else by counting words. */
export function* columnCandidates(all: string[]): Generator<Candidate> {
  const lines = all.filter((line) => !isBlank(line) && !isRuling(line));
  const framed = FRAMES.filter(([above, below]) => above + below === 0 || lines.length - above - below > 1).map(
    ([above, below]) => {
      const rows = lines.slice(above, lines.length - below);
      const remarks = [...lines.slice(0, above), ...lines.slice(lines.length - below)];
      return { rows, remarks, columns: withFreeText(byPlace(rows), rows) };
    },
  );
  // A line is left out only if the others then show far more columns.
  const { rows, remarks, columns } = framed.reduce((best, next) =>
    next.columns.length >= Math.max(best.columns.length * 2, 3) && !fitsRows(next.remarks, next.rows) ? next : best,
  );
  const ignore = ignoring([...remarks, ...all.filter(isRuling)]);
  const counted = byCount(rows);
  for (const found of counted.length > columns.length ? [counted, columns] : [columns, counted])
    yield* candidatesFor(found, numbered(found.length), { ignore });
}

/** Parsers for rows whose columns are named by the words of a header that stand over them. */
export function* columnsUnder(header: string, rows: string[], options: Omitted): Generator<Candidate> {
  const starts = byPlace(rows);
  const columns = withFreeText(starts, rows);
  const headings = [...header.matchAll(/\S+/g)];
  const names = numbered(columns.length);
  for (const [at, column] of columns.entries()) {
    const start = starts[at] as number;
    const end = column.reduce((most, cell) => Math.max(most, start + cell.length), start);
    const isOver = ({ 0: word, index }: RegExpExecArray) => index < end && index + word.length > start;
    const heading = headings.length === columns.length ? headings[at] : headings.find(isOver);
    const name = snakeCase(heading?.[0] ?? "");
    if (/^[a-z]/.test(name) && !names.includes(name)) names[at] = name;
  }
  if (columns.length >= headings.length / 2) yield* candidatesFor(columns, names, options);
}

function* candidatesFor(columns: Column[], names: string[], options: Omitted): Generator<Candidate> {
  if (columns.length < 2) return;
  const accepts = (records: Raw[]) =>
    records.length === columns[0]?.length &&
    records.every((record, row) =>
      names.every((name, at) => !(name in record) || String(record[name] ?? "").trim() === columns[at]?.[row]),
    );
  const isPlain = columns.every((column) => !hasGaps(column) && !isFixedWord(column));
  if (isPlain) yield { parser: { type: "table", columns: names, ...options }, accepts };
  yield { parser: { type: "lines", match: rowPattern(columns, names), ...options }, accepts };
}

/** Whether the lines that would be left out begin as a row does. */
function fitsRows(remarks: string[], rows: string[]): boolean {
  const start = (line: string) =>
    wordsOf(line)
      .slice(0, 2)
      .join(" ")
      .replace(/\d+/g, "0")
      .replace(/\p{L}+/gu, "a");
  return remarks.some((remark) => rows.some((row) => start(row) === start(remark)));
}

/** Where each run of screen columns that some row has text in begins. */
function byPlace(rows: string[]): number[] {
  const isFilled: boolean[] = [];
  for (const row of rows) for (let at = 0; at < row.length; at++) isFilled[at] ||= /\S/.test(row[at] as string);
  return isFilled.flatMap((filled, at) => (filled && !isFilled[at - 1] ? [at] : []));
}

/** Cuts the rows at these places. The spaces of free text line up by chance, so such text takes the rest of the row. */
function withFreeText(starts: number[], rows: string[]): Column[] {
  const cut = (from: number, to?: number) => rows.map((row) => row.slice(from, to).trim());
  const columns = starts.map((start, at) => cut(start, starts[at + 1]));
  const isPadded = (at: number) =>
    rows.some((row) => row.slice((starts[at] ?? 0) - 2, starts[at]) === "  " && row[starts[at] ?? 0]);
  let last = columns.findIndex((column) => column.some((cell) => /\s/.test(cell)));
  if (last < 0) return columns;
  while (last > 1 && !isPadded(last) && columns[last - 1]?.every((cell) => /^\p{L}{2,}$/u.test(cell))) last--;
  return [...columns.slice(0, last), cut(starts[last] as number)];
}

/** The words of the rows, if all have as many. Otherwise the first word, and those after it that are no free text. */
function byCount(rows: string[]): Column[] {
  const words = rows.map(wordsOf);
  const least = words.reduce((count, row) => Math.min(count, row.length), Number.POSITIVE_INFINITY);
  if (rows.length === 0 || least < 2) return [];
  const columns = numbered(least).map((_, at) => words.map((row) => row[at] as string));
  if (words.every((row) => row.length === least)) return columns;
  const isData = (column: Column) => isFixedWord(column) || column.every((cell) => /[\d/]/.test(cell));
  const count = Math.min(columns.findIndex((column, at) => at > 0 && !isData(column)) >>> 0, least - 1);
  const isPadded = rows.filter((row) => /^\s*\S+(\s\s|\t)/.test(row)).length > rows.length / 2;
  if (count === 1 && !isPadded && !isData(columns[0] as Column)) return [];
  const rest = new RegExp(`^\\s*(\\S+\\s+){${count}}`);
  return [...columns.slice(0, count), rows.map((row) => row.replace(rest, "").trim())];
}

/** A word such as `on` or `=>` that stands in every row, and is no value. */
const isFixedWord = (column: Column) =>
  column.length > 2 &&
  new Set(column).size === 1 &&
  /^(on|in|at|of|to|by|is|for|from|type|[^\w\s]+)$/.test(column[0] ?? "");

function rowPattern(columns: Column[], names: string[]): string {
  const parts = columns.map((column, at) => {
    const later = columns.slice(at + 1);
    const gap = later.length === 0 ? "" : later.every(hasGaps) ? "(?:\\s+|$)" : "\\s+";
    if (isFixedWord(column)) return `${literal(column[0] as string)}${gap}`;
    // A cell that may be missing is told from the next one by being a number, where it is one.
    const isCount = hasGaps(column) && column.every((cell) => /^(0|[1-9]\d*)?$/.test(cell));
    const cell = `(?<${names[at]}>${later.length === 0 ? ".+?" : isCount ? "\\d+" : "\\S+"})${gap}`;
    return hasGaps(column) ? `(?:${cell})?` : cell;
  });
  return `\\s*${parts.join("")}\\s*`;
}

const hasGaps = (column: Column) => column.includes("");
