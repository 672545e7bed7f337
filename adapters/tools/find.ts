import { splitOn } from "../parsers/split.js";
import type { Adapter, Rewrite, Token } from "../types.js";

// Only the type goes with the path: the folder's entry holds it, while a size would cost a look at every file.
const PRINTED = ["-printf", String.raw`p%y%p\0`];
const DELETED = ["(", "-delete", "-printf", String.raw`d%y%p\0`, ")"];
const BEFORE_PATHS = /^-(?:[HLP]|O\d)$/;

export const parse: Adapter = ({ call, emit, envelope }) => {
  const reported = call.has("-delete") && !call.has("-print") ? "d" : "p";
  let changed = false;
  return splitOn(
    "\0",
    (piece) => {
      // -delete succeeds on "." without touching it.
      if (piece === "dd.") return;
      changed ||= piece[0] === "d";
      if (piece[0] === reported) emit({ path: piece.slice(2), type: piece[1] });
    },
    () => envelope({ changed }),
  );
};

/** Makes each print one that can be parsed. Where none is written, find implies `( EXPRESSION ) -print`. */
export const rewrite: Rewrite = (call) => {
  const { tokens } = call;
  const start = tokens.findIndex(({ kind, words }) => kind === "flag" && !BEFORE_PATHS.test(words[0] as string));
  const head = (start < 0 ? tokens : tokens.slice(0, start)).flatMap(({ words }) => words);
  if (start < 0) return { args: [...head, ...PRINTED] };
  const expression = tokens.slice(start).flatMap(parsable);
  if (call.has("-print", "-delete")) return { args: [...head, ...expression] };
  // At a terminal, find would warn of an option such as -maxdepth behind the parenthesis.
  return { args: [...head, "-nowarn", "(", ...expression, ")", ...PRINTED] };
};

function parsable({ spellings, words }: Token): string[] {
  if (spellings.includes("-print")) return PRINTED;
  return spellings.includes("-delete") ? DELETED : words;
}
