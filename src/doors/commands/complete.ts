import type { Env } from "../../../adapters/types.js";
import { type Candidate, nextWords, plain, toolCandidates } from "../../describe/completions/tool-words.js";
import { oneLine } from "../../describe/docs/blocks.js";
import { findManifest, knownTools, type Lookup } from "../../manifest/load/find.js";
import { OPTIONS, type Options } from "../../options/options.js";
import { takeOptions } from "../../options/take-options.js";
import { attempt } from "../../support/attempt.js";
import { splitAtDashes } from "./arguments.js";
import { COMMANDS } from "./index.js";

/** A completion is put on the command line as it is, so it must mean nothing to a shell. */
const INERT = /^[\w@%+:,./-]+$/;

/** What the last of the words could become, each on a line with its description. */
export async function complete(typed: string[], env: Env): Promise<string> {
  // bash hands over `--output=json` as three words.
  const words = typed.slice(0, -1).filter((word) => word !== "=");
  const current = typed.at(-1)?.replace(/^=$/, "") ?? "";
  const found = new Map((await candidates(words, current, env)).reverse().map(([word, text]) => [word, text]));
  return [...found]
    .filter(([word]) => word.startsWith(current) && INERT.test(word))
    .map(([word, description = ""]) => `${word}\t${oneLine(description).slice(0, 80).toWellFormed()}\n`)
    .sort()
    .join("");
}

const optionAwaitingValue = (word?: string) =>
  OPTIONS.find(({ name, short, type }) => type !== "boolean" && word && (word === name || word === short));

async function candidates(words: string[], current: string, env: Env): Promise<Candidate[]> {
  const awaited = words.includes("--") ? undefined : optionAwaitingValue(words.at(-1));
  if (awaited) return plain(awaited.enum);
  const options: Options = {};
  const [own, afterDashes] = splitAtDashes(attempt(() => takeOptions(words, options)) ?? words);
  const lookup: Lookup = { env, manifest: options.manifest };
  const [first = ""] = own;
  if (afterDashes) {
    const manifest = own.length === 1 ? await findManifest(first, lookup) : undefined;
    return manifest ? toolCandidates(manifest, afterDashes, current) : [];
  }

  const command = COMMANDS.find(({ name }) => `${own.join(" ")} `.startsWith(`${name} `));
  const args = Object.entries(command?.args ?? {});
  const flags = args.filter(([, { type }]) => type !== "positional");
  const paths = COMMANDS.map(({ name, description }): [string[], string] => [name.split(" "), description]);
  const isTool = own.length === 1 && !paths.some(([path]) => path[0] === first);
  const toolArgs: Candidate[] = isTool ? [["--", "The tool's arguments follow"]] : [];
  if (current.startsWith("-")) {
    const offered = OPTIONS.filter(({ key }) => key !== "shim").map(
      ({ name, description }): Candidate => [name, description],
    );
    return [
      ...toolArgs,
      ...flags.map(([key, { description }]): Candidate => [`--${key}`, description]),
      ...offered,
      ["--help"],
    ];
  }
  if (!command)
    return [...toolArgs, ...nextWords(paths, own), ...(own.length === 0 ? plain(await knownTools(lookup)) : [])];

  const takesValue = (word?: string) => flags.some(([key, { type }]) => word === `--${key}` && type !== "boolean");
  if (takesValue(own.at(-1))) return [];
  const operands = own
    .filter((word, at) => !word.startsWith("-") && !takesValue(own[at - 1]))
    .slice(command.name.split(" ").length);
  const positionals = args.filter(([, { type }]) => type === "positional");
  const repeated = positionals.find(([, { valueHint }]) => valueHint === "...");
  const [key, arg] = positionals[operands.length] ?? repeated ?? [];
  if (arg && "options" in arg) return plain(arg.options as string[]);
  if (key === "shell") return plain(["bash", "zsh", "fish"]);
  if (key === "tool") return plain(await knownTools(lookup));
  const manifest = key === "command" ? await findManifest(operands[0] ?? "", lookup) : undefined;
  return manifest ? toolCandidates(manifest, operands.slice(1), current) : [];
}
