import { Mismatch } from "../../../mismatch.js";
import { wholeText } from "../../../parsers/split.js";
import type { Adapter } from "../../../types.js";
import { NO_MONITOR, pieces, probe } from "./probes.js";

export const parse: Adapter = async (context) => {
  const { operands } = context.call;
  const sources = operands.slice(0, -1).map((path) => `:(literal)${path}`);
  const question = [...NO_MONITOR, "--no-literal-pathspecs", "ls-files", "-z", "--full-name", "--", ...sources];
  const tracked = new Set(pieces((await probe(context, question)).stdout, "\0").flatMap(withFolders));
  return wholeText((stdout, { failed }) => {
    const announced = `\n${stdout}`.slice(0, -1).split("\nRenaming ").slice(1);
    if (!failed && announced.length === 0 && !context.call.has("-k")) throw new Mismatch("git named no move");
    // Git announces a move before it tries it.
    const moves = failed ? announced.slice(0, -1) : announced;
    context.envelope({ changed: moves.length > 0 });
    for (const move of moves) context.emit(readMove(move, tracked));
  });
};

const withFolders = (path: string) => path.split("/").map((_, at, parts) => parts.slice(0, at + 1).join("/"));

/** Nothing is quoted in `OLD to NEW`. Where a name holds " to " itself, the index before the call decides. */
function readMove(line: string, tracked: Set<string>) {
  const readings = [...line.matchAll(/ to(?= )/g)].map(({ index }) => ({
    original_path: line.slice(0, index),
    path: line.slice(index + 4),
  }));
  const [move, other] = readings.filter(({ original_path }) => readings.length === 1 || tracked.has(original_path));
  if (!move || other) throw new Mismatch(`cannot tell the names in ${JSON.stringify(line)}`);
  return move;
}
