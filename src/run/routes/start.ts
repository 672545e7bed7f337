import type { Plan } from "../../plan/types.js";
import { runTool } from "../guard/run-tool.js";
import type { Run, Running } from "../process/types.js";
import type { Io } from "./types.js";

/** Starts the plan's tool. `rest` says where its output goes, and may replace anything else. */
export function start(plan: Plan, io: Omit<Io, "sink">, rest: Partial<Run>): Running {
  const { tool, args, env, cwd, attended, behaviour, options } = plan;
  const { input, abort, forwardSignals, onInput } = io;
  const canSkipGuard =
    behaviour.can_prompt === false && plan.effects === "read_only" && plan.command?.outputKind !== "stream";
  const timeout = options.timeout && options.timeout * 1000;
  const run = {
    tool,
    args,
    env,
    cwd,
    attended,
    behaviour,
    canSkipGuard,
    changes: plan.effects !== "read_only",
    timeout,
    yes: options.yes,
  };
  return (io.host?.run ?? runTool)({ ...run, input, abort, forwardSignals, onInput, ...rest });
}
