import { stripVTControlCharacters } from "node:util";
import { type ArgDef, type CommandDef, renderUsage, runCommand } from "citty";
import { description, name, version } from "../../../package.json";
import { OPTIONS, type Option } from "../../options/options.js";
import type { OwnCommand } from "./define.js";
import { COMMANDS } from "./index.js";

/** How far the words of a command line lead among the wrapper's own commands. */
export interface Reached {
  /** The words that were understood, such as `shim` or `shim install`. */
  path: string[];
  /** Undefined where the path is only the start of commands' names. */
  command?: OwnCommand;
  rest: string[];
}

export const ownCommandsUnder = (path: string[]): OwnCommand[] =>
  COMMANDS.filter((command) => path.every((word, at) => command.name.split(" ")[at] === word));

/** The words that can follow a path. */
export const wordsAfter = (path: string[]): string[] => [
  ...new Set(ownCommandsUnder(path).flatMap((command) => command.name.split(" ")[path.length] ?? [])),
];

const commandAt = (path: string[]) => COMMANDS.find((command) => command.name === path.join(" "));

/** Lets citty walk the tree of commands. An unknown word ends the walk, and is left in `rest`. */
export async function dispatch(words: string[]): Promise<Reached> {
  let reached: Reached = { path: [], rest: words };
  const tree = (path: string[]): CommandDef => ({
    subCommands: Object.fromEntries(wordsAfter(path).map((word) => [word, tree([...path, word])])),
    setup({ rawArgs }) {
      reached = { path, command: commandAt(path), rest: rawArgs };
    },
  });
  await runCommand(tree([]), { rawArgs: words }).catch(() => {});
  // citty steps over flags on its way, and one before a command's name is no flag of that command's.
  const skippedAFlag = reached.path.length + reached.rest.length < words.length;
  return skippedAFlag ? { path: [], rest: words } : reached;
}

/** The help of one command, of a group of them, or with an empty path of the wrapper itself. */
export async function help(path: string[]): Promise<string> {
  const command = commandAt(path);
  const listed = command ? [] : ownCommandsUnder(path);
  const entries = listed.map((each) => [each.name.split(" ").slice(path.length).join(" "), { meta: each }]);
  const isRoot = path.length === 0;
  const usage = await renderUsage({
    meta: { name: [name, ...path].join(" "), version, description: command?.description ?? description },
    args: isRoot
      ? Object.fromEntries(OPTIONS.map((option) => [option.name.slice(2), optionArg(option)]))
      : command?.args,
    subCommands: command ? undefined : Object.fromEntries(entries),
  });
  // citty's own usage line would list every command, and knows nothing of running a tool.
  const forms = `USAGE\n\n  ${name} [OPTIONS] TOOL -- ARGS...    such as: ${name} git -- status\n  ${name} [OPTIONS] COMMAND`;
  const text = stripVTControlCharacters(usage).replace(/ +$/gm, "").trimEnd();
  return `${isRoot ? text.replace(/^USAGE.*/m, forms) : text}\n`;
}

function optionArg({ short, type, enum: values, description: meaning, variable }: Option): ArgDef {
  const common = { alias: short?.slice(1), description: variable ? `${meaning} (CLISPEC_WRAP_${variable})` : meaning };
  if (type === "boolean") return { ...common, type };
  return { ...common, type: "string", valueHint: values?.join("|") ?? (type === "string" ? "VALUE" : "N") };
}
