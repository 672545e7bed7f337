import { toBytes, toText } from "../../../adapters/bytes.js";
import type { Probe, ProbeOptions } from "../../../adapters/types.js";
import { withVariables } from "../../plan/locale.js";
import type { Plan } from "../../plan/types.js";
import type { Exit } from "../process/types.js";
import { type Conclusion, conclude } from "./conclude.js";
import { start } from "./start.js";
import type { Io } from "./types.js";

/** Asks the tool a further question that changes nothing, within the call's deadline. A recording stores the answer. */
export function probe(plan: Plan, io: Io, args: string[], options: ProbeOptions = {}): Promise<Probe> {
  const ask = () => runProbe(plan, io, args, options);
  return io.host ? io.host.look([options.program ?? plan.manifest?.name, ...args].join(" "), ask) : ask();
}

/** What a tool's exit means. Where its message hides the cause, the rule names a question that brings it out. */
export async function diagnose(plan: Plan, io: Io, exit: Exit): Promise<Conclusion> {
  const conclusion = conclude(plan, exit);
  if (!conclusion.error || !conclusion.rule?.ask) return conclusion;
  const answer = await probe(plan, io, conclusion.rule.ask);
  const second = conclude(plan, answer);
  if (!second.error) return conclusion;
  second.error.details = conclusion.error.details;
  return second;
}

async function runProbe(plan: Plan, { abort }: Io, args: string[], options: ProbeOptions): Promise<Probe> {
  const stdout: Buffer[] = [];
  const exit = await start(
    plan,
    { abort },
    {
      tool: options.program,
      args: options.program ? args : [...plan.globalArgs, ...args],
      env: withVariables(plan.env, options.env),
      attended: false,
      canSkipGuard: true,
      behaviour: { ...plan.behaviour, stdin: "data", prompts: [] },
      input: options.input === undefined ? undefined : toBytes(options.input),
      stdout: (chunk) => void stdout.push(chunk),
      stderr: () => {},
    },
  ).exit;
  if (exit.cause || exit.refusal) throw conclude(plan, exit).error;
  return { code: exit.code, stdout: toText(Buffer.concat(stdout)), stderr: exit.stderr };
}
