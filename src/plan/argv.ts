import type { Behaviour } from "../manifest/types.js";
import type { FlagToken, Piece } from "./read-flag.js";
import type { Route } from "./route.js";

/** The caller's own words, less the wrapper's options. `added` go after the command. */
export function untouchedArgs({ globals, path, pieces, rest }: Route, added: string[] = []): string[] {
  return [
    ...globals.flatMap(({ words }) => words),
    ...path,
    ...added,
    ...pieces.flatMap(({ words }) => words),
    ...rest,
  ];
}

/** The words of a parsed call: presentation flags out, the manifest's machine format in. */
export function machineArgs(route: Route, { add_global = [], add = [], append = [] }: Behaviour) {
  const { globals, pieces, command } = route;
  const endsFlags = ({ tokens: [first] }: Piece) =>
    first?.kind === "dashes" || (first?.kind === "operand" && command?.grammar.operands_end_flags === true);
  const end = pieces.some(endsFlags) ? pieces.findIndex(endsFlags) : pieces.length;
  const path = route.path.length > 0 ? route.path : (command?.words.filter((word) => !word.startsWith("-")) ?? []);
  return {
    globals: [...globals.flatMap(forwarded), ...add_global],
    path,
    args: [...add, ...pieces.slice(0, end).flatMap(forwarded), ...append, ...pieces.slice(end).flatMap(forwarded)],
  };
}

/** A cluster is taken apart only if it must be: a letter goes, or it counted on being the first word. */
function forwarded({ words, tokens }: Piece): string[] {
  const dashless = tokens[0]?.words[0]?.[0] !== words[0]?.[0];
  if (!dashless && !tokens.some(replacement)) return words;
  return tokens.flatMap((token) => replacement(token) ?? token.words);
}

function replacement({ flag, negated, value = "" }: FlagToken): string[] | undefined {
  if (flag?.replace_with && !negated) return flag.replace_with.map((word) => word.split("{}").join(value));
  return flag?.class === "presentation" ? [] : undefined;
}
