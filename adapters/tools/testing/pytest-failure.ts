import { indentOf, paragraph } from "./excerpt.js";
import { readTraceback } from "./python-traceback.js";
import type { Test } from "./report.js";

const CAPTURED = /^-+ Captured .+ -+$/;
const BETWEEN_FRAMES = /^(?:_ )+_? ?$/;
/** The line that closes a frame in the long style. The last frame has the exception's name there. */
const PLACE = /^(\S.*?:\d+)(?:: [\w.]*)?$/;
const ERROR_LINE = /^E(?: {3}|\s*$)/;
/** An argument whose value is shown only as an address, and pytest's standing advice. */
const SAYS_NOTHING = /^\w+ = <[\w.]+ (?:object at 0x\w+|testMethod=\w+)>$|^Hint: make sure your test modules/;

/** Reads what pytest prints under one failure's heading, in any of its traceback styles. */
export function readFailure(lines: string[], testFile?: string): Omit<Test, "name" | "status"> {
  const capturedAt = lines.findIndex((line) => CAPTURED.test(line));
  const traceback = capturedAt < 0 ? lines : lines.slice(0, capturedAt);
  const short = inShortStyle(traceback).filter((line) => !SAYS_NOTHING.test(line));
  const failure = readTraceback(short, testFile);
  return {
    ...failure,
    message: withoutErrorMarks(failure.message?.split("\n") ?? []).join("\n"),
    output: paragraph(lines.slice(traceback.length).filter((line) => !CAPTURED.test(line))),
  };
}

/** The long style prints each function's source, and then its place. Only the statement that failed is kept. */
function inShortStyle(lines: string[]): string[] {
  const short: string[] = [];
  let frame: string[] = [];
  for (const line of lines) {
    const place = ERROR_LINE.test(line) ? undefined : PLACE.exec(line)?.[1];
    if (place === undefined && !BETWEEN_FRAMES.test(line)) {
      if (line !== "") frame.push(line);
      continue;
    }
    short.push(...(place === undefined ? frame : shortFrame(frame, place)));
    frame = [];
  }
  return [...short, ...frame];
}

function shortFrame(lines: string[], place: string): string[] {
  const heading = `${place}: in function`;
  const marked = lines.findIndex((line) => line.startsWith("> ") || ERROR_LINE.test(line));
  const statement = lines[marked];
  // A doctest or a missing fixture has a place, but no statement is marked.
  if (!statement?.startsWith("> ")) return [...lines, heading];
  const rest = lines.slice(marked + 1);
  const errorAt = rest.findIndex((line) => !line.startsWith("    "));
  const values = lines.slice(0, marked).filter((line) => !line.startsWith("    "));
  return [...values, heading, `    ${statement.slice(1)}`, ...(errorAt < 0 ? [] : rest.slice(errorAt))];
}

/** Takes the margin "E" off the lines of each exception, keeping their alignment with the first. */
function withoutErrorMarks(lines: string[]): string[] {
  let margin: number | undefined;
  return lines.map((line) => {
    if (!ERROR_LINE.test(line)) {
      margin = undefined;
      return line;
    }
    const text = line.slice(1);
    margin ??= indentOf(text);
    return text.slice(Math.min(margin, indentOf(text)));
  });
}
