import { stripVTControlCharacters } from "node:util";
import { Mismatch } from "../mismatch.js";
import type { Parser, ToolExit } from "../types.js";
import { checkLength, isBlank, splitOn } from "./split.js";

export interface LineOptions {
  /** Lines in which one of these is found carry no data. */
  ignore?: string | string[];
  /** How many lines at the start carry no data. */
  skip?: number;
  /** Keeps carriage returns, colour codes and a byte order mark, and gives blank lines no special meaning. */
  verbatim?: boolean;
  terminator?: string;
  /** A line in which this is found goes on from the one above. What was found becomes one space. */
  join?: string;
  /** A line in which this is found goes on in the next one. What was found is dropped. */
  join_next?: string;
}

interface LineHandlers {
  line(line: string): void;
  blank?(): void;
  end?(exit: ToolExit): void | Promise<void>;
}

/** The marks around a terminal's hyperlink. Node 20 leaves a part of one that ends in ESC and a backslash. */
const HYPERLINK = /\x1b\]8;[^\x07\x1b]*(?:\x07|\x1b\\)/g;

export const withoutColour = (text: string): string =>
  text.includes("\x1b") ? stripVTControlCharacters(text.replace(HYPERLINK, "")) : text;

/** Splits prose into lines as a person would see them, leaving out those that the options name. */
export function splitLines(options: LineOptions, handlers: LineHandlers): Parser {
  const { ignore = [], skip = 0, terminator = "\n", verbatim = terminator !== "\n" || "quoting" in options } = options;
  const on = options.join || options.join_next ? joining(options, handlers) : handlers;
  const ignored = [ignore].flat().map((pattern) => new RegExp(pattern, "s"));
  const give = (line: string) => {
    for (const pattern of ignored) if (pattern.test(line)) return;
    on.line(line);
  };
  let seen = 0;
  const onPiece = (piece: string) => {
    if (++seen <= skip) return;
    if (verbatim) return give(piece);
    let line = withoutColour(seen === 1 ? piece.replace(/^\ufeff/, "") : piece);
    if (line.includes("\r")) line = lastDrawn(line, give);
    return isBlank(line) ? on.blank?.() : give(line);
  };
  return splitOn(terminator, onPiece, on.end);
}

/**
 * What stays on the screen of a line that carriage returns have redrawn. An earlier state that the parser understands
 * is data all the same. One that it does not is a progress bar.
 */
function lastDrawn(line: string, give: (line: string) => void): string {
  const states = line.split("\r").filter((state) => state.trim() !== "");
  for (const state of states.slice(0, -1)) {
    try {
      give(state);
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error;
    }
  }
  return states.at(-1) ?? "";
}

/** Puts wrapped lines together. A line is handed over only once the next one has shown that it is complete. */
function joining({ join, join_next }: LineOptions, on: LineHandlers): LineHandlers {
  const [continues, isUnfinished] = [join, join_next].map((pattern) => (pattern ? new RegExp(pattern) : undefined));
  let held: string | undefined;
  let awaitsNext = false;
  const release = () => {
    const line = held;
    held = undefined;
    if (line !== undefined) on.line(line);
  };
  return {
    line(text) {
      const own = isUnfinished ? text.replace(isUnfinished, "") : text;
      if (held !== undefined && awaitsNext) held += own;
      else if (held !== undefined && continues?.test(own)) held += own.replace(continues, " ");
      else {
        release();
        held = own;
      }
      checkLength(held.length);
      awaitsNext = isUnfinished?.test(text) ?? false;
    },
    blank() {
      release();
      on.blank?.();
    },
    end(exit) {
      release();
      return on.end?.(exit);
    },
  };
}
