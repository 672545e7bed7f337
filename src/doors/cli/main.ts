import type { Env } from "../../../adapters/types.js";
import type { Options } from "../../options/options.js";
import { inheritedDescriptors, streamKind } from "../../run/process/descriptors.js";
import type { Ending } from "../../run/routes/types.js";
import { callerArgs, callerEnv } from "./caller.js";
import { readCommandLine } from "./command-line.js";
import { reportError } from "./report.js";
import { callTool } from "./tool-call.js";

export type OwnCommands = (words: string[], options: Options, env: Env) => Promise<Ending>;

/** Runs the command line. The wrapper's own commands are loaded apart, so that a tool's call never pays for them. */
export async function main(ownCommands: OwnCommands): Promise<Ending> {
  inheritedDescriptors();
  const env = callerEnv();
  const options: Options = {};
  process.on("uncaughtException", async (error) => process.exit((await reportError(error, options, env)).exitCode));
  try {
    const { tool, words } = readCommandLine(callerArgs(), options);
    if (tool === undefined) return await ownCommands(words, options, env);
    // Hide our arguments from the process list, so that a wrapped `pgrep -f WORD` does not match the wrapper.
    process.title = "clispec-wrap";
    const terminals = { stdin: streamKind(0) === "terminal", stdout: streamKind(1) === "terminal" };
    return await callTool({ tool, args: words, options, env, terminals, pipedStdin: streamKind(0) === "pipe" });
  } catch (error) {
    return reportError(error, options, env);
  }
}
