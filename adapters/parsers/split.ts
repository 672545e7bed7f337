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

export interface LineOptions {
  /** Lines in which one of these is found carry no data. */
  ignore?: string | string[];
  /** How many lines at the start carry no data. */
  skip?: number;
  /** Keeps carriage returns and a byte order mark, and gives blank lines no special meaning. */
  verbatim?: boolean;
  terminator?: string;
}

/** Splits prose into lines, leaving out those that the options name. */
export function splitLines(
  { ignore = [], skip = 0, terminator = "\n", verbatim = terminator !== "\n" }: LineOptions,
  on: { line(line: string): void; blank?(): void; end?(exit: ToolExit): void | Promise<void> },
): Parser {
  const ignored = [ignore].flat().map((pattern) => new RegExp(pattern, "s"));
  let seen = 0;
  const onPiece = (piece: string) => {
    let line = piece;
    if (++seen <= skip) return;
    if (!verbatim) {
      if (line.endsWith("\r")) line = line.slice(0, -1);
      if (seen === 1 && line.startsWith("\ufeff")) line = line.slice(1);
      if (line.trim() === "") return on.blank?.();
    }
    for (const pattern of ignored) if (pattern.test(line)) return;
    on.line(line);
  };
  return splitOn(terminator, onPiece, on.end);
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

/** A first line that has none of the headings which the fields read is a message, not a header. */
export function checkHeader(names: string[], keys: string[]): string[] {
  const rule = `headings ${keys.join(", ")}`;
  const twice = keys.find((key) => names.indexOf(key) !== names.lastIndexOf(key));
  if (twice) throw new Mismatch(`the heading ${twice} is there twice`, rule);
  if (names.some((name) => /[\r\0]/.test(name)))
    throw new Mismatch("the header holds a carriage return or a NUL", rule);
  if (keys.length > 0 && !keys.some((key) => names.includes(key)))
    throw new Mismatch("the line is not the header", rule);
  return names;
}
