import { WrapError } from "../../errors/error.js";
import { suggestion } from "../../errors/nearest.js";
import { OPTIONS, type Options, readOption } from "../../options/options.js";

export const OWN_COMMANDS = ["schema", "tools", "docgen", "call", "mcp", "manifest", "shim", "completions"];

export interface CommandLine {
  /** A tool to run, with its arguments. Without one, `words` are for the wrapper's own commands. */
  tool?: string;
  words: string[];
}

/**
 * Reads the wrapper's options into `options`, even past a mistake, so that the mistake is reported in the format that
 * was asked for. `TOOL --` is a tool's call even where TOOL is spelled like one of the wrapper's commands.
 */
export function readCommandLine(argv: string[], options: Options): CommandLine {
  const words: string[] = [];
  let mistake: unknown;
  let at = 0;
  while (at < argv.length && argv[at] !== "--") {
    const word = argv[at] as string;
    const option = OPTIONS.find(({ name, short }) => word.split("=")[0] === name || (short && word.startsWith(short)));
    if (!option) words.push(word);
    try {
      at += option ? readOption(option, argv, at, options) : 1;
    } catch (error) {
      mistake ??= error;
      at++;
    }
  }
  if (mistake) throw mistake;

  const [first = "", extra] = words;
  const dashes = at < argv.length;
  if (dashes && words.length === 1 && !first.startsWith("-")) return { tool: first, words: argv.slice(at + 1) };
  const asksWrapper = words.every((word) => ["--help", "-h", "--version"].includes(word)) && !dashes;
  if (OWN_COMMANDS.includes(first) || asksWrapper) return { words: [...words, ...argv.slice(at)] };

  const hint = "The form is: clispec-wrap [OPTIONS] TOOL -- ARGS...";
  const flag = dashes || first.startsWith("-") ? words.find((word) => word.startsWith("-")) : undefined;
  if (flag)
    throw new WrapError(
      "usage",
      `unknown option ${flag}${suggestion(
        flag,
        OPTIONS.map(({ name }) => name),
      )}`,
      { hint },
    );
  if (dashes)
    throw new WrapError("usage", first ? `unexpected ${extra} before the --` : "no tool is named before the --", {
      hint,
    });
  const help = suggestion(first, OWN_COMMANDS) || "; a tool's name is followed by --";
  throw new WrapError("usage", `unknown command ${first}${help}`, { hint });
}
