import { readdirSync } from "node:fs";
import { attempt } from "../../../src/support/attempt.js";
import { Mismatch } from "../../mismatch.js";
import { wholeText } from "../../parsers/split.js";
import type { Adapter, Context } from "../../types.js";
import { exactText, type Shown, startTicks } from "./proc.js";

export const parse: Adapter = (context) =>
  wholeText(async (text, { failed }) => {
    if (failed) return;
    const shown = await withoutWrapper(context, readMatches(context, text));
    if (shown.length === 0) context.envelope({ outcome: "no_match" });
    if (context.single) return context.emit({ count: shown.length });
    const exact = await exactText(context, shown);
    for (const [index, { id }] of shown.entries()) context.emit({ pid: id, ...exact[index] });
  });

function readMatches({ call, single }: Context, output: string): Shown[] {
  const full = !single && call.has("--list-full");
  const lines = output.split("\n").slice(0, -1);
  return lines.map((line) => {
    const [, id, text] = /^(\d+) (.*)$/s.exec(line) ?? [];
    if (id === undefined) throw new Mismatch(`not a process: ${line}`, "PID NAME");
    // Beside a command pgrep prints no name; an empty one agrees with whatever the kernel has.
    return full ? { id, name: "", command: text } : { id, name: text };
  });
}

/** pgrep never finds itself, so neither may it find a process that exists only to run it. */
async function withoutWrapper(context: Context, matches: Shown[]): Promise<Shown[]> {
  const own = await context.look("own threads", () =>
    process.title === "clispec-wrap" ? (attempt(() => readdirSync("/proc/self/task")) ?? []) : [],
  );
  const others = (all: Shown[]) => all.filter(({ id }) => !own.includes(id));
  if (!context.call.has("--newest") || others(matches).length === matches.length) return others(matches);

  const criteria = context.call.tokens.filter(
    ({ spellings }) => !["-n", "-c"].some((flag) => spellings.includes(flag)),
  );
  const { stdout } = await context.probe(["--list-name", ...criteria.flatMap(({ words }) => words)]);
  const all = others(readMatches(context, stdout));
  return context.look("newest", () =>
    all
      .map((match) => ({ ...match, started: startTicks(match.id) }))
      .sort((a, b) => a.started - b.started)
      .slice(-1),
  );
}
