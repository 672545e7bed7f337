import type { Flag, Manifest } from "../../manifest/types.js";
import { route } from "../../plan/route.js";
import { attempt } from "../../support/attempt.js";

export type Candidate = [word: string, description?: string];

export const plain = (words: readonly (string | number)[] = []): Candidate[] => words.map((word) => [String(word)]);

/** The words that follow `typed` in any of the paths. One that completes a path has its description. */
export function nextWords(paths: [path: string[], description: string][], typed: string[]): Candidate[] {
  return paths
    .filter(([path]) => path.length > typed.length && typed.every((word, at) => word === path[at]))
    .sort(([a], [b]) => a.length - b.length)
    .map(([path, description]) => [path[typed.length] as string, path.length === typed.length + 1 ? description : ""]);
}

/** What can follow a tool's arguments: a command, a flag, or one of a flag's or an operand's values. */
export function toolCandidates(manifest: Manifest, args: string[], current: string): Candidate[] {
  const routed = attempt(() => route(manifest, args));
  if (!routed || args.includes("--")) return [];
  const typed = [...routed.path, ...routed.call.operands, ...routed.rest];
  const commands = manifest.commands.map((entry) => ({ ...entry.load(), path: entry.paths[0] ?? [] }));
  // Until a flag or an operand has decided, every command with these words is in question.
  const meant = commands.filter(({ path, name, when }) =>
    routed.command?.when.length
      ? name === routed.command.name && when.length > 0
      : name === routed.command?.name || path.join(" ") === typed.slice(0, path.length).join(" "),
  );
  const flags: Flag[] = [
    ...(routed.path.length > 0 ? [] : manifest.globals.flags),
    ...meant.flatMap((one) => one.flags),
  ];
  const waiting = flags.find(({ takes, spellings }) => takes === "value" && spellings.includes(args.at(-1) ?? ""));
  if (waiting) return plain(waiting.enum);
  if ((manifest.grammar.prefixes ?? ["-"]).some((prefix) => current.startsWith(prefix))) {
    return flags.flatMap(({ spellings, description }) => spellings.map((word): Candidate => [word, description]));
  }
  const paths = commands.map(({ path, description }): [string[], string] => [path, description]);
  return [...nextWords(paths, typed), ...plain(routed.command?.positionals[routed.call.operands.length]?.enum)];
}
