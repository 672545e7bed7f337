import type { Env } from "../../../adapters/types.js";
import { type Candidate, nextWords, plain, toolCandidates } from "../../describe/completions/tool-words.js";
import { oneLine } from "../../describe/docs/blocks.js";
import { findManifest, knownTools, type Lookup } from "../../manifest/load/find.js";
import { OPTIONS } from "../../options/options.js";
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

async function candidates(words: string[], current: string, env: Env): Promise<Candidate[]> {
  const dashes = words.includes("--") ? words.indexOf("--") : words.length;
  const lookup: Lookup = { env };
  const own: string[] = [];
  for (let at = 0; at < dashes; at++) {
    const [spelling, attached] = (words[at] as string).split(/=(.*)/s);
    const option = OPTIONS.find(({ name, short }) => spelling === name || spelling === short);
    if (!option) own.push(words[at] as string);
    else if (option.type !== "boolean") {
      const value = attached ?? words[++at];
      if (value === undefined) return plain(option.enum);
      if (option.key === "manifest") lookup.manifest = value;
    }
  }
  const [first = ""] = own;
  if (dashes < words.length) {
    const manifest = own.length === 1 ? await findManifest(first, lookup) : undefined;
    return manifest ? toolCandidates(manifest, words.slice(dashes + 1), current) : [];
  }

  const command = COMMANDS.find(({ name }) => `${own.join(" ")} `.startsWith(`${name} `));
  const args = Object.entries(command?.args ?? {});
  const flags = args.filter(([, { type }]) => type !== "positional");
  const paths = COMMANDS.map(({ name, description }): [string[], string] => [name.split(" "), description]);
  const isTool = own.length === 1 && !paths.some(([path]) => path[0] === first);
  const toolArgs: Candidate[] = isTool ? [["--", "The tool's arguments follow"]] : [];
  if (current.startsWith("-")) {
    const options = OPTIONS.filter(({ key }) => key !== "shim").map(
      ({ name, description }): Candidate => [name, description],
    );
    return [
      ...toolArgs,
      ...flags.map(([key, { description }]): Candidate => [`--${key}`, description]),
      ...options,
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
