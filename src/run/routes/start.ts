import { withoutColour } from "../../../adapters/parsers/split-lines.js";
import type { Plan } from "../../plan/types.js";
import { runTool } from "../guard/run-tool.js";
import { findTool } from "../process/find-tool.js";
import type { Exit, Run, Running } from "../process/types.js";
import type { Io } from "./types.js";

/** The milliseconds until the call's deadline. One that has passed still ends a process, so it is never 0. */
export const timeLeft = ({ deadline }: Plan): number | undefined => deadline && Math.max(1, deadline - Date.now());

/** Error rules see a log without its colours. Merged output may have come from either stream, so both have it. */
export function asRulesSeeIt({ behaviour }: Plan, exit: Exit): Exit {
  const plain = behaviour.log ? withoutColour : (text: string) => text;
  const [stdout, stderr] = [plain(exit.stdout), plain(exit.stderr)];
  if (behaviour.parser?.source !== "merged") return { ...exit, stdout, stderr };
  return { ...exit, stdout: stdout + stderr, stderr: stdout + stderr };
}

/** Starts the plan's tool. `rest` says where its output goes, and may replace anything else. */
export function start(plan: Plan, io: Omit<Io, "sink">, rest: Partial<Run>): Running {
  const { args, env, cwd, attended, behaviour, options, policy } = plan;
  const { input, abort, forwardSignals, onInput, onStart } = io;
  const run = {
    args,
    env,
    cwd,
    attended,
    behaviour,
    canSkipGuard: policy.canSkipGuard,
    timeout: timeLeft(plan),
    yes: options.yes,
  };
  const whole = { ...run, input, abort, forwardSignals, onInput, onStart, ...rest };
  const program = rest.tool
    ? { tool: rest.tool }
    : { tool: programOf(plan), args: [...plan.leadingArgs, ...whole.args] };
  return (io.host?.run ?? runTool)({ ...whole, ...program });
}

/** A compiler or interpreter that is started by a bare name looks for its own files on PATH, where it may find a shim. */
function programOf({ tool, leadingArgs, manifest, env, cwd }: Plan): string {
  return ((leadingArgs.length > 0 || manifest?.isToolchain) && findTool(tool, env, cwd)) || tool;
}
