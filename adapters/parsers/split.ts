import { atLine, Mismatch } from "../mismatch.js";
import type { Parser, ToolExit } from "../types.js";

export const MAX_RECORD_LENGTH = 64 * 2 ** 20;

const MAX_RECORD_LINES = 500_000;

export function checkLength(length: number, lines = 0): void {
  if (lines > MAX_RECORD_LINES) throw new Mismatch("one record is longer than the limit of 500,000 lines");
  if (length > MAX_RECORD_LENGTH) throw new Mismatch("one record is longer than the limit of 64 MiB");
}

/** Holds a record of many lines to the limits: give it each line, and nothing where the record ends. */
export function recordGauge(): (line?: string) => void {
  let length = 0;
  let lines = 0;
  return (line) => {
    length = line === undefined ? 0 : length + line.length;
    lines = line === undefined ? 0 : lines + 1;
    checkLength(length, lines);
  };
}

/** A parser that hands over each piece of text before a separator, exactly, and an unterminated last one. */
export function splitOn(
  separator: string,
  onPiece: (piece: string) => void,
  onEnd?: (exit: ToolExit) => void | Promise<void>,
): Parser {
  let pending = "";
  let carried = "";
  let count = 0;
  const deliver = (piece: string) => {
    count++;
    try {
      onPiece(piece);
    } catch (error) {
      throw atLine(error, piece, count);
    }
  };
  return {
    write(chunk) {
      const pieces = (carried + chunk).split(separator);
      const rest = pieces.pop() as string;
      if (pieces.length > 0) {
        pieces[0] = pending + pieces[0];
        pending = "";
        for (const piece of pieces) deliver(piece);
      }
      // Only what could begin a separator is searched again, so a long piece costs linear time.
      const keep = Math.max(0, rest.length - separator.length + 1);
      pending += rest.slice(0, keep);
      carried = rest.slice(keep);
      checkLength(pending.length);
    },
    end(exit) {
      if (pending || carried) deliver(pending + carried);
      return onEnd?.(exit);
    },
  };
}

/** A parser for output that is small, or has to be seen whole. */
export function wholeText(onText: (text: string, exit: ToolExit) => void | Promise<void>): Parser {
  let text = "";
  return {
    write(chunk) {
      text += chunk;
      checkLength(text.length);
    },
    end: (exit) => onText(text, exit),
  };
}

/** The same parser, with one more step once it has ended. */
export async function thenAtEnd(made: Parser | Promise<Parser>, onEnd: (exit: ToolExit) => void): Promise<Parser> {
  const parser = await made;
  return {
    ...parser,
    async end(exit) {
      await parser.end(exit);
      onEnd(exit);
    },
  };
}

/** Splits into at most `count` cells; the last keeps any further separators. */
export function splitCells(line: string, separator: string, count: number): string[] {
  const cells: string[] = [];
  let start = 0;
  for (let at = line.indexOf(separator); at >= 0 && cells.length < count - 1; at = line.indexOf(separator, start)) {
    cells.push(line.slice(start, at));
    start = at + separator.length;
  }
  cells.push(line.slice(start));
  return cells;
}

export function nameCells(columns: string[], cells: (string | undefined)[]): Record<string, string | undefined> {
  if (cells.length !== columns.length) {
    throw new Mismatch(`expected ${columns.length} columns, found ${cells.length}`, `columns ${columns.join(", ")}`);
  }
  const record: Record<string, string | undefined> = {};
  for (let index = 0; index < columns.length; index++) record[columns[index] as string] = cells[index];
  return record;
}

/** `nameCells` for many rows. One generated object literal is several times faster than a loop over the columns. */
export function cellNamer(columns: string[]): (cells: (string | undefined)[]) => Record<string, string | undefined> {
  // In a literal, this name is no ordinary key.
  if (columns.includes("__proto__")) return (cells) => nameCells(columns, cells);
  const members = columns.map((name, index) => `${JSON.stringify(name)}: cells[${index}]`);
  const literal = new Function("cells", `return {${members}}`);
  return (cells) => (cells.length === columns.length ? literal(cells) : nameCells(columns, cells));
}

/** Whether text is only white space. Its first character settles that for most, without a trimmed copy. */
export function isBlank(text: string): boolean {
  const first = text.charCodeAt(0);
  return !(first > 0x20 && first < 0x7f) && text.trim() === "";
}
