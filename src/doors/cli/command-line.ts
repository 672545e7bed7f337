import type { Options } from "../../options/options.js";
import { takeOptions } from "../../options/take-options.js";

export interface CommandLine {
  /** A tool to run, with its arguments. Without one, `words` are for the wrapper's own commands. */
  tool?: string;
  words: string[];
}

/** Reads the wrapper's options into `options`. `TOOL --` is a tool's call, even if TOOL is spelled like a command. */
export function readCommandLine(argv: string[], options: Options): CommandLine {
  const words = takeOptions(argv, options);
  const [tool = "-", dashes, ...args] = words;
  return dashes === "--" && !tool.startsWith("-") ? { tool, words: args } : { words };
}
