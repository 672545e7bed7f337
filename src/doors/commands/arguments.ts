import { stripVTControlCharacters } from "node:util";
import { parseArgs } from "citty";
import { WrapError } from "../../errors/error.js";
import { suggestion } from "../../errors/nearest.js";
import type { OwnCommand } from "./define.js";

/** The words before the first `--`, and those after it if there is one. */
export function splitAtDashes(words: string[]): [string[], string[]?] {
  const dashes = words.indexOf("--");
  return dashes < 0 ? [words] : [words.slice(0, dashes), words.slice(dashes + 1)];
}

/** citty lets unknown flags and extra words pass, which here are mistakes. */
export function readArgs({ name, args }: OwnCommand, words: string[]) {
  const refuse = (message: string) => new WrapError("usage", message, { hint: `See clispec-wrap ${name} --help` });
  const positionals = Object.values(args).filter(({ type }) => type === "positional");
  const flags = Object.keys(args)
    .filter((key) => args[key]?.type !== "positional")
    .map((key) => `--${key}`);
  // A command's name in a schema may be a flag, as in `schema tar --list`.
  const literal = name === "schema" ? words.slice(1) : [];
  const read = words.slice(0, words.length - literal.length);
  const unknown = read.find((word) => /^-./.test(word) && !flags.includes(word.split("=")[0] as string));
  if (unknown) throw refuse(`unknown option ${unknown}${suggestion(unknown, flags)}`);
  let parsed: ReturnType<typeof parseArgs>;
  try {
    parsed = parseArgs(read, args);
  } catch (error) {
    throw refuse(stripVTControlCharacters((error as Error).message));
  }
  parsed._.push(...literal);
  const extra = positionals.at(-1)?.valueHint === "..." ? undefined : parsed._[positionals.length];
  if (extra !== undefined) throw refuse(`unexpected argument ${extra}`);
  return parsed;
}
