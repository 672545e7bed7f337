import { holds } from "../../adapters/condition.js";
import type { Call, Env } from "../../adapters/types.js";
import { ownedBy } from "../manifest/spellings.js";
import type { Command, CommandEntry, Manifest } from "../manifest/types.js";
import type { Options } from "../options/options.js";
import { makeCall } from "./call.js";
import type { Piece } from "./read-flag.js";
import { type Scan, scan } from "./scan.js";

export interface Route {
  command?: Command;
  call: Call;
  /** The flags before the command, the command's words as typed, and what follows. */
  globals: Piece[];
  path: string[];
  pieces: Piece[];
  /** The words that could not be read. */
  rest: string[];
  options: Options;
  /** What the manifest does not describe in this call. */
  undeclared?: string;
}

const NOTHING: Scan = { pieces: [], options: {}, rest: [] };

/** Finds the command that the arguments mean. */
export function route(manifest: Manifest | undefined, args: string[]): Route {
  if (!manifest) return unrouted({ ...NOTHING, rest: args }, "the tool has no manifest");
  const globals = { ...manifest.globals, grammar: manifest.grammar };
  const owns = (spelling: string) => manifest.owned.includes(spelling);
  const head = manifest.hasSubcommands ? scan(args, globals, owns, true) : { ...NOTHING, rest: args };

  const depth = (entry: CommandEntry) =>
    Math.max(
      -1,
      ...entry.paths.filter((path) => path.every((word, at) => word === head.rest[at])).map((path) => path.length),
    );
  const longest = Math.max(...manifest.commands.map(depth));
  const atDepth = manifest.commands.filter((entry) => longest >= 0 && depth(entry) === longest);
  const byDefault = manifest.commands.filter((entry) => entry.name === manifest.defaultCommand);

  const found =
    longest === 0
      ? choose(atDepth, NOTHING, [], args, manifest)
      : choose(atDepth, head, head.rest.slice(0, longest), head.rest.slice(longest));
  const flagsOnly = head.rest.length === 0 || head.undeclared !== undefined;
  const routed = found ?? (flagsOnly ? choose(byDefault, head, [], head.rest) : undefined);
  if (routed) return routed;
  const words = head.rest.slice(0, Math.max(1, longest + 1)).join(" ");
  return unrouted(head, head.undeclared ? `the flag ${head.undeclared} is not declared` : `no command fits "${words}"`);
}

/** With POSIXLY_CORRECT set, getopt takes whatever follows the first operand for operands, however it looks. */
export function withStrictOrder(routed: Route, manifest: Manifest | undefined, env: Env): Route {
  if (env.POSIXLY_CORRECT === undefined || manifest?.hasSubcommands || routed.command?.grammar.operands_first)
    return routed;
  const { tokens } = routed.call;
  const firstOperand = tokens.findIndex(({ kind }) => kind === "operand");
  const late = firstOperand < 0 ? undefined : tokens.slice(firstOperand).find(({ kind }) => kind !== "operand");
  return late ? { ...routed, undeclared: `under POSIXLY_CORRECT, ${late.words[0]} may be an operand` } : routed;
}

/** Among commands with the same words, one that a flag or an operand selects comes before the plain one. */
function choose(entries: CommandEntry[], head: Scan, path: string[], words: string[], root?: Manifest) {
  const commands = entries.map((entry) => entry.load()).sort((a, b) => b.when.length - a.when.length);
  const syntaxOf = ({ flags, reserved, grammar }: Command) => ({
    flags: [...(root?.globals.flags ?? []), ...flags],
    reserved: [...(root?.globals.reserved ?? []), ...reserved],
    grammar,
  });
  const owns = ownedBy(commands.map(syntaxOf));
  let partial: Route | undefined;
  for (const command of commands) {
    const { pieces, rest, options, undeclared } = scan(words, syntaxOf(command), owns);
    const call = makeCall(command, head.pieces, pieces);
    if (!command.when.every((when) => holds(when, call))) continue;
    const found = { command, call, globals: head.pieces, path, pieces, rest, options: { ...head.options, ...options } };
    const extra = command.positionals.some(({ repeat }) => repeat)
      ? undefined
      : call.operands[command.positionals.length];
    if (undeclared === undefined && extra === undefined) return found;
    const what = undeclared === undefined ? `the operand ${extra}` : `the flag ${undeclared}`;
    partial ??= { ...found, undeclared: `${what} is not declared` };
  }
  return partial;
}

function unrouted({ pieces, options, rest }: Scan, undeclared: string): Route {
  return { call: makeCall(undefined, pieces, []), globals: pieces, path: [], pieces: [], rest, options, undeclared };
}
