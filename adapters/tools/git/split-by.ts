import { atLine, Mismatch } from "../../mismatch.js";
import { checkLength } from "../../parsers/split.js";
import type { Parser } from "../../types.js";

/** Reads output in which some pieces end in NUL and others in a newline. */
export interface PieceReader {
  /** What ends the piece that begins with these two characters. */
  terminator(start: string): string;
  take(piece: string): void;
  end(): void;
}

export function splitBy(reader: PieceReader): Parser {
  let pending = "";
  let terminator: string | undefined;
  let count = 0;
  const read = (chunk: string, lookahead: number) => {
    const text = terminator ? chunk : pending + chunk;
    if (!terminator) pending = "";
    let at = 0;
    while (terminator || text.length - at >= lookahead) {
      terminator ??= reader.terminator(text.slice(at, at + 2));
      const end = text.indexOf(terminator, at);
      if (end < 0) break;
      const piece = pending + text.slice(at, end);
      pending = "";
      terminator = undefined;
      at = end + 1;
      count++;
      try {
        reader.take(piece);
      } catch (error) {
        throw atLine(error, piece, count);
      }
    }
    pending += text.slice(at);
    checkLength(pending.length);
  };
  return {
    write: (chunk) => read(chunk, 2),
    end() {
      read("", 1);
      reader.end();
      if (pending) throw atLine(new Mismatch("the output ends inside a record"), pending, count + 1);
    },
  };
}
