import { Mismatch } from "../mismatch.js";
import { splitOn } from "../parsers/split.js";
import type { Adapter, Call } from "../types.js";

export const parse: Adapter = ({ call, emit }) => {
  const files = filesOf(call);
  const paths = files.map((file) => (file === "-" ? undefined : file));
  if (files.length < 2) return splitOn("\n", (text) => emit({ path: paths[0], text }));

  const follows = call.has("-f", "-F", "--follow");
  const headings = paths.map((path) => `==> ${path ?? "standard input"} <==`);
  let current = -1;
  // Lines that may be the start of a heading: the blank one before it, and those of a name with newlines.
  let held: string[] = [];

  const release = () => {
    const [text, ...rest] = held;
    held = [];
    if (current < 0) throw new Mismatch("expected a heading with a file's name");
    emit({ path: paths[current], text });
    rest.forEach(onLine);
  };
  const onLine = (line: string) => {
    held.push(line);
    if (held.length === 1 && line !== "" && !line.startsWith("==> ")) return release();
    const text = held.join("\n").replace(/^\n(?===> )/, "");
    const next = headings.indexOf(text, follows ? 0 : current + 1);
    if (next >= 0) {
      current = next;
      held = [];
    } else if (text === headings[current]) {
      throw new Mismatch("a line in a file looks like tail's own heading; ask for one file at a time");
    } else if (text !== "" && !headings.some((heading) => heading.startsWith(`${text}\n`))) release();
  };
  return splitOn("\n", onLine, () => {
    while (held.length > 0) release();
  });
};

/** In the old form `tail +5 FILE`, the first operand is a line number. */
function filesOf({ tokens, operands }: Call): string[] {
  const counts = tokens[0]?.kind === "operand" && tokens.length <= 2 && /^\+\d+[bcl]?$/.test(operands[0] as string);
  return counts ? operands.slice(1) : operands;
}
