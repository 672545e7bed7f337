import { resolve } from "node:path";
import type { Env } from "../../../adapters/types.js";
import { freeSpelling } from "../../manifest/spellings.js";
import type { Manifest } from "../../manifest/types.js";
import { OPTIONS, type Options } from "../../options/options.js";
import { mayPromptBody } from "./may-prompt.js";
import { isWantedBody } from "./wanted.js";

/** What shell code must know of a tool to route its calls without starting Node. */
export function routingTable(manifest: Manifest) {
  const free = OPTIONS.filter(({ early }) => !early).map((option) => {
    const { name, short } = freeSpelling(option, manifest.owned);
    return { key: option.key, spellings: [short ?? [], name, `--wrap-${option.name.slice(2)}`].flat() };
  });
  const plain = free.flatMap(({ spellings }) => spellings).filter((word) => !word.startsWith("--wrap-"));
  return {
    tool: manifest.name,
    /** Empty for a built-in one. A user's is named outright, so that it is still found under another HOME. */
    manifest: manifest.source === "built-in" ? "" : resolve(manifest.source),
    /** The body of a shell function that takes a call's arguments, and succeeds if that call may prompt. */
    mayPrompt: mayPromptBody(manifest),
    /** The same for whether a call is routed at all. It is empty if every call is. */
    isWanted: isWantedBody(manifest),
    schema: manifest.schemaWord,
    subcommands: manifest.hasSubcommands,
    /** The spellings of the format flag that the tool leaves free. */
    formatFlags: free.find(({ key }) => key === "output")?.spellings ?? [],
    /** Every word that is an option of the wrapper begins with one of these. */
    optionFlags: [...plain, "--wrap-"],
  };
}

/** The options that have a variable, as those variables. */
export function asVariables(options: Options): Env {
  const set = OPTIONS.filter(({ key, variable }) => variable && options[key] !== undefined);
  const text = (value: unknown) => `${typeof value === "boolean" ? Number(value) : value}`;
  return Object.fromEntries(set.map(({ key, variable }) => [`CLISPEC_WRAP_${variable}`, text(options[key])]));
}
