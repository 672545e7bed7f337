import { toBytes } from "../../bytes.js";
import { lines as parseLines } from "../../parsers/lines.js";
import type { Context, Raw } from "../../types.js";
import { inTurn } from "../files/in-turn.js";

const REPLACEMENT = "\ufffd";

/** uutils prints an operand's bytes that are not UTF-8 as U+FFFD. This gives each record's `path` its bytes back. */
export function withExactPaths(context: Context): Context {
  const printed = context.call.operands.map((operand): [string, string] => [toBytes(operand).toString(), operand]);
  const next = inTurn(printed.filter(([name]) => name.includes(REPLACEMENT)));
  const emit = (record: Raw) => {
    const { path } = record;
    if (typeof path === "string" && path.includes(REPLACEMENT)) record.path = next(path) ?? path;
    context.emit(record);
  };
  return { ...context, emit };
}

/** The `lines` parser, for a tool that prints one line for each operand. */
export const lines: typeof parseLines = (context, options) => parseLines(withExactPaths(context), options);
