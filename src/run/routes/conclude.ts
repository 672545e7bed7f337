import { basename } from "node:path";
import { WrapError } from "../../errors/error.js";
import { OUTCOME_EXIT_CODE } from "../../errors/kinds.js";
import type { ErrorRule } from "../../manifest/types.js";
import { classify, type Evidence } from "../../parse/classify.js";
import { untranslator } from "../../parse/untranslate.js";
import { languagesOf, speaksEnglish } from "../../plan/locale.js";
import type { Plan } from "../../plan/types.js";
import type { Exit } from "../process/types.js";
import type { Result } from "./types.js";

export interface Conclusion extends Result {
  /** Whether the tool ran to a good end, or was stopped because nothing more was wanted. */
  succeeded: boolean;
  rule?: ErrorRule;
}

export const failure = (error: WrapError): Result => ({ error, exitCode: error.exitCode });

/** The part of a conclusion that a door sees. */
export const resultOf = ({ succeeded: _succeeded, rule: _rule, ...result }: Conclusion): Result => result;

/** What a tool's exit means for the caller. */
export function conclude(plan: Plan, exit: Exit): Conclusion {
  const { code, signal, cause, refusal } = exit;
  const midway = (error: WrapError): Conclusion => {
    if (plan.policy.mayChange) error.details = { ...error.details, may_have_applied: true };
    const untouched = error.kind === "confirmation_required" && !exit.answered;
    return { ...failure(error), succeeded: false, interrupted: !untouched };
  };
  if (refusal) return midway(refusal);
  if (cause === "timeout") {
    return midway(new WrapError("timeout", `${plan.tool} did not finish within ${plan.options.timeout} seconds`));
  }
  if (cause === "aborted")
    return midway(new WrapError("tool_failed", "the call was cancelled", { details: { cancelled: true } }));
  if (cause === "stopped") return { succeeded: true, exitCode: 0 };
  // Ctrl-C, a signal passed on, or a reader that has gone: the wrapper only ends as the tool did.
  if (
    (cause === "signalled" && code !== 0) ||
    signal === "SIGPIPE" ||
    (signal === "SIGINT" && plan.attended) ||
    (signal && plan.keepsToolBytes)
  ) {
    return { succeeded: false, exitCode: code, signal, interrupted: true };
  }
  if (signal) {
    const error = new WrapError("tool_failed", `${plan.tool} was killed by ${signal}`, { details: { signal } });
    return { ...midway(error), exitCode: code, signal };
  }
  if (plan.keepsToolBytes) return { succeeded: code === 0, exitCode: code };

  const rules = plan.behaviour.errors?.filter(({ result }) => result !== "unparsed") ?? [];
  const { rule, message, hint } = classify(rules, evidenceOf(plan, exit));
  if (rule?.outcome) return { succeeded: true, rule, outcome: rule.outcome, exitCode: OUTCOME_EXIT_CODE };
  if (rule?.result || (code === 0 && !rule)) return { succeeded: true, rule, exitCode: 0 };
  const extras = { hint, details: { tool_exit_code: code }, kinds: plan.manifest?.kinds };
  return {
    ...failure(new WrapError(rule?.kind ?? "tool_failed", message, extras)),
    succeeded: false,
    rule,
    nothingDone: rule?.nothing_done,
  };
}

/** What the error rules look at. They are written in English, so output in another language is turned back first. */
export function evidenceOf(
  { tool, manifest, leadingArgs, command, call, args, env, behaviour }: Plan,
  { code, stdout, stderr }: Exit,
): Evidence {
  const names = command ? call.tokens.flatMap((token) => token.value ?? []) : args;
  const evidence = { tool: (leadingArgs.length > 0 && manifest?.name) || basename(tool), code, stdout, stderr, names };
  if (code === 0 || speaksEnglish(env)) return evidence;
  const inEnglish = untranslator(languagesOf(env), [evidence.tool, ...(behaviour.message_catalogs ?? [])]);
  return { ...evidence, stdout: inEnglish(stdout), stderr: inEnglish(stderr) };
}
