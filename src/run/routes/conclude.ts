import { WrapError } from "../../errors/error.js";
import { OUTCOME_EXIT_CODE } from "../../errors/kinds.js";
import type { ErrorRule } from "../../manifest/types.js";
import { classify } from "../../parse/classify.js";
import type { Plan } from "../../plan/types.js";
import type { Exit } from "../process/types.js";
import type { Result } from "./types.js";

export interface Conclusion extends Result {
  /** Whether the tool ran to a good end, or was stopped because nothing more was wanted. */
  good: boolean;
  rule?: ErrorRule;
}

export const failure = (error: WrapError): Result => ({ error, exitCode: error.exitCode });

/** What a tool's exit means for the caller. */
export function conclude(plan: Plan, exit: Exit): Conclusion {
  const { code, signal, cause, refusal } = exit;
  const midway = (error: WrapError): Conclusion => {
    if (plan.effects !== "read_only") error.details = { ...error.details, may_have_applied: true };
    const untouched = error.kind === "confirmation_required" && !exit.answered;
    return { ...failure(error), good: false, interrupted: !untouched };
  };
  if (refusal) return midway(refusal);
  if (cause === "timeout") {
    return midway(new WrapError("timeout", `${plan.tool} did not finish within ${plan.options.timeout} seconds`));
  }
  if (cause === "aborted")
    return midway(new WrapError("tool_failed", "the call was cancelled", { details: { cancelled: true } }));
  if (cause === "stopped") return { good: true, exitCode: 0 };
  // Ctrl-C, a signal passed on, or a reader that has gone: the wrapper only ends as the tool did.
  if (
    (cause === "signalled" && code !== 0) ||
    signal === "SIGPIPE" ||
    (signal === "SIGINT" && plan.attended) ||
    (signal && plan.transparent)
  ) {
    return { good: false, exitCode: code, signal, interrupted: true };
  }
  if (signal) {
    const error = new WrapError("tool_failed", `${plan.tool} was killed by ${signal}`, { details: { signal } });
    return { ...midway(error), exitCode: code, signal };
  }
  if (plan.transparent) return { good: code === 0, exitCode: code };

  const names = plan.command ? plan.call.tokens.flatMap((token) => token.value ?? []) : plan.args;
  const { rule, message } = classify(plan.behaviour.errors ?? [], { ...exit, names });
  if (rule?.outcome) return { good: true, rule, outcome: rule.outcome, exitCode: OUTCOME_EXIT_CODE };
  if (rule?.result || (code === 0 && !rule)) return { good: true, rule, exitCode: 0 };
  const extras = { hint: rule?.hint, details: { tool_exit_code: code }, kinds: plan.manifest?.kinds };
  return {
    ...failure(new WrapError(rule?.kind ?? "tool_failed", message, extras)),
    good: false,
    rule,
    nothingDone: rule?.nothing_done,
  };
}
