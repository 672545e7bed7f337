import { Mismatch } from "../mismatch.js";
import { checkLength } from "../parsers/split.js";
import type { Adapter, Context, Parser } from "../types.js";

const POSITION = /^(\d+)([:-])(\d+)\2/;
/** Up to version 3.4 the notice is on stdout, where it comes to stand before the next path. */
const OLD_NOTICE = /^Binary file (.*?) matches\n/s;

export const parse: Adapter = ({ call, emit }) => readMatches(emit, call.has("-z") ? "\0" : "\n", OLD_NOTICE);

/** Reads lines as `grep -HZnb` prints them. `notice` finds a remark on a binary file that stands among them. */
export function readMatches(emit: Context["emit"], terminator: string, notice: RegExp): Parser {
  const emitBinary = (path: string) => emit({ path, context: false, binary: true });
  const afterNotices = (text: string): string => {
    let rest = text;
    for (let found = notice.exec(rest); found; found = notice.exec(rest)) {
      emitBinary(found[1] as string);
      rest = rest.slice(found[0].length);
    }
    return rest;
  };
  const onLine = (before: string, line: string) => {
    const path = afterNotices(before);
    const found = POSITION.exec(line);
    if (!found) throw new Mismatch("expected a line number and a byte offset after the path");
    const text = line.slice(found[0].length);
    emit({ path, line_number: found[1], text, byte_offset: found[3], context: found[2] === "-", binary: false });
  };
  // What is left at the end is stderr. A name in it may hold newlines, so a message runs up to the next one.
  return splitPairs(terminator, onLine, (rest) => {
    const [stray, ...messages] = afterNotices(rest).split(/(?<![^\n])\S*grep: /);
    if (stray) throw new Mismatch("expected a path that ends in NUL");
    for (const message of messages) {
      const path = /^(.*): binary file matches\n$/s.exec(message)?.[1];
      if (path !== undefined) emitBinary(path);
    }
  });
}

export const counts: Adapter = ({ emit }) =>
  splitPairs(
    "\n",
    (path, count) => emit({ path, count }),
    (rest) => {
      if (rest) throw new Mismatch("expected a path and a count");
    },
  );

/** Reads `PATH NUL VALUE TERMINATOR` again and again. A path may hold the terminator, and a value may hold NUL. */
function splitPairs(
  terminator: string,
  onPair: (path: string, value: string) => void,
  onRest: (rest: string) => void,
): Parser {
  let path: string | undefined;
  let pending = "";
  return {
    write(chunk) {
      let start = 0;
      for (;;) {
        const end = chunk.indexOf(path === undefined ? "\0" : terminator, start);
        if (end < 0) break;
        const piece = pending + chunk.slice(start, end);
        pending = "";
        start = end + 1;
        if (path !== undefined) onPair(path, piece);
        path = path === undefined ? piece : undefined;
      }
      pending += chunk.slice(start);
      checkLength(pending.length);
    },
    end() {
      if (path !== undefined) throw new Mismatch("the output ends inside a line");
      onRest(pending);
    },
  };
}
