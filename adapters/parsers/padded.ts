import { textWidth } from "../../src/support/text-width.js";
import { Mismatch } from "../mismatch.js";

interface Span {
  start: number;
  end: number;
}

type Cells = (Span | undefined)[];

const FILLER = "\uffff";
const NOT_ASCII = /[^\0-\x7f]/;
const PHRASES = /[^ ]+(?: [^ ]+)*/g;

/** Reads a padded table's header. `known` headings may have spaces in them. */
export function paddedColumns(header: string, known: string[]) {
  const line = onGrid(header);
  const spaced = known.filter((name) => name.includes(" ")).sort((a, b) => b.length - a.length);
  const literals = spaced.map((name) => `${name.replace(/[^\w ]/g, "\\$&")}(?![^ ])`);
  const headings = spans(line, new RegExp([...literals, "[^ ]+"].join("|"), "gi"));
  const names = headings.map(({ start, end }) => offGrid(line.slice(start, end)));
  const split = (text: string) => {
    const row = onGrid(text);
    const cells = NOT_ASCII.test(text) ? byGaps(row, headings) : byEdges(row, headings);
    if (!cells) throw new Mismatch("the line does not fit under the headings", `table ${names.join(", ")}`);
    return cells.map((cell) => cell && offGrid(row.slice(cell.start, cell.end)));
  };
  return { names, split };
}

const byEdges = (row: string, headings: Span[]) => aligned(row, headings) ?? pushedRight(row, headings);

/**
 * Not every tool pads text outside ASCII by its width on the screen, so there the gaps between cells count for more
 * than their edges. A cell with a gap inside it may be two that have slid together.
 */
function byGaps(row: string, headings: Span[]): Cells | undefined {
  const phrases = spans(row, PHRASES);
  if (phrases.length === headings.length) return phrases;
  const cells = byEdges(row, headings);
  return cells?.some((cell) => cell && row.slice(cell.start, cell.end).includes("  ")) ? undefined : cells;
}

const countFilled = (cells: unknown[]) => cells.reduce((count: number, cell) => (cell ? count + 1 : count), 0);

/** Every cell shares its left or its right edge with its heading. */
function aligned(row: string, headings: Span[]): Cells | undefined {
  const cells: Cells = headings.map(() => undefined);
  let column = 0;
  let previousEnd = 0;
  for (const word of words(row)) {
    const from = column;
    while (word.end > (headings[column + 1]?.start ?? Number.POSITIVE_INFINITY)) column++;
    // After a gap, a word that is clear of its heading begins a long right-aligned cell of the next column.
    const next = headings[column + 1];
    const clear = word.start >= (headings[column] as Span).end && (word.start - previousEnd > 1 || column > from);
    if (next && clear && ((row[next.start - 1] ?? " ") !== " " || !cells[column])) column++;
    cells[column] = { start: cells[column]?.start ?? word.start, end: word.end };
    previousEnd = word.end;
  }
  const fits = cells.every(
    (cell, index) => !cell || cell.start === headings[index]?.start || cell.end === headings[index]?.end,
  );
  // A few words in one column alone, such as "2 items", are a remark and not a row.
  const filled = countFilled(cells);
  return fits && (filled > 1 || headings.length === 1 || !row.trim().includes(" ")) ? cells : undefined;
}

/** A cell too wide for its column pushes the later ones right. */
function pushedRight(row: string, headings: Span[]): Cells | undefined {
  return [spans(row, PHRASES), words(row)].find(
    (cells) =>
      cells.length === headings.length && cells.every((cell, index) => cell.end > (headings[index] as Span).start),
  );
}

/** Fills each character out to its width on the screen, so that an index is a column. */
const onGrid = (line: string) =>
  expandTabs(line.replace(/[^\0-\x7f]/gu, (char) => char.padEnd(textWidth(char), FILLER)));

const offGrid = (cell: string) => (cell.includes(FILLER) ? cell.replaceAll(FILLER, "") : cell);

/** Every row comes through here, and a loop is several times faster than a pattern. */
function words(line: string): Span[] {
  const found: Span[] = [];
  for (let start = 0, end = 0; end < line.length; start = ++end) {
    while (end < line.length && line[end] !== " ") end++;
    if (end > start) found.push({ start, end });
  }
  return found;
}

function spans(line: string, pattern: RegExp): Span[] {
  const found: Span[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(line); match; match = pattern.exec(line)) {
    found.push({ start: match.index, end: pattern.lastIndex });
  }
  return found;
}

function expandTabs(line: string): string {
  if (!line.includes("\t")) return line;
  return line.split("\t").reduce((text, cell) => text + " ".repeat(8 - (text.length % 8)) + cell);
}
