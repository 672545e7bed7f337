import { basename } from "node:path";
import { paragraph } from "./excerpt.js";
import type { Test } from "./report.js";

const FRAME = /^\s*(?:at|❯) .*(?::\d+:\d+\)?|\((?:<anonymous>|index \d+|native)\))(?: \{)?$/;
const LIBRARY = /node_modules\/|[ (]node:|\((?:<anonymous>|index \d+|native)\)/;
/** A line of quoted source has its number in the margin, and the line under the failing one has only a caret. */
const QUOTED = /^\s*(?:> +)?\d* ?\|/;
const CARET = /^\s*\|\s*\^+\s*$/;

/**
 * Shortens an error as JavaScript's runners print it. Of the quoted source it keeps the failing line, and of the stack
 * the project's own frames. The place of the failure is the innermost frame in the test's file.
 */
export function readError(lines: string[], testFile?: string): Pick<Test, "path" | "line_number" | "message"> {
  const own = withFailingLinesOnly(lines).filter((line) => !(FRAME.test(line) && LIBRARY.test(line)));
  const frames = own.filter((line) => FRAME.test(line));
  const line_number = testFile && frames.map((frame) => lineIn(basename(testFile), frame)).find(Boolean);
  // A single frame says no more than the record's place.
  const kept = line_number && frames.length === 1 ? own.filter((line) => line !== frames[0]) : own;
  return { path: testFile, line_number, message: paragraph(kept) };
}

/** The line number of a frame, if it is in a file of this name. */
function lineIn(fileName: string, frame: string): string | undefined {
  const [, before = "", line] = /^(.*):(\d+):\d+\)?(?: \{)?$/.exec(frame) ?? [];
  return [..." (/"].some((boundary) => before.endsWith(boundary + fileName)) ? line : undefined;
}

function withFailingLinesOnly(lines: string[]): string[] {
  const kept: string[] = [];
  let quoted: string[] = [];
  const closeQuote = () => {
    const failing = quoted[quoted.findIndex((line) => CARET.test(line)) - 1];
    // Without a caret the lines only look like source, as the rows of a table in a difference do.
    kept.push(...(failing === undefined ? quoted : [failing.replace(/^(?:( +)>)?\s*\d+ ?\|\s*/, "$1> ")]));
    quoted = [];
  };
  for (const line of lines) {
    if (QUOTED.test(line)) quoted.push(line);
    else {
      closeQuote();
      kept.push(line);
    }
  }
  closeQuote();
  return kept;
}
