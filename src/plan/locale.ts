import type { Env } from "../../adapters/types.js";
import type { Behaviour } from "../manifest/types.js";
import type { Plan } from "./types.js";

/** The environment of a parsed call: the caller's, with the locale and the variables that the manifest asks for. */
export function envForParsing(env: Env, behaviour: Behaviour, more: Env = {}): Env {
  const { locale = "caller" } = behaviour;
  const localised = { neutral: neutralLocale, messages: englishMessages, caller: () => env }[locale](env);
  return withVariables(localised, { ...behaviour.env, ...more });
}

/**
 * The environment of a call that gives the tool's own output, which stays in the caller's language. The exception is
 * an unattended change, whose questions the guard has to recognise while the tool waits.
 */
export function envForBytes(
  env: Env,
  plan: Pick<Plan, "behaviour" | "policy" | "attended" | "format" | "keepsToolBytes">,
): Env {
  const { behaviour, policy, attended, format } = plan;
  if (plan.keepsToolBytes) return env;
  const mayBeAsked = policy.mayChange && !attended && (format !== "text" || Boolean(behaviour.prompts?.length));
  return mayBeAsked && (behaviour.locale ?? "caller") !== "caller" ? englishMessages(env) : env;
}

/** English messages, numbers and dates. Sorting and the character set stay the caller's: they decide the records. */
export function neutralLocale(env: Env): Env {
  const result: Env = { ...env, LANGUAGE: undefined };
  if (env.LC_ALL) {
    for (const name of Object.keys(env)) if (name.startsWith("LC_")) result[name] = undefined;
    result.LANG = env.LC_ALL;
  }
  for (const category of ["MESSAGES", "NUMERIC", "TIME", "MONETARY"]) result[`LC_${category}`] = "C";
  return result;
}

/** gettext obeys LANGUAGE before LC_ALL, so the hooks and scripts under the tool can keep the rest of the locale. */
const englishMessages = (env: Env): Env => (speaksEnglish(env) ? env : { ...env, LANGUAGE: "C", LC_MESSAGES: "C" });

/** The languages that the caller wants messages in, the best first, such as `de_DE.UTF-8`. */
export const languagesOf = (env: Env): string[] =>
  (env.LANGUAGE || env.LC_ALL || env.LC_MESSAGES || env.LANG || "C").split(":");

export const speaksEnglish = (env: Env): boolean => languagesOf(env).every((name) => /^(C|POSIX|en)(\b|_)/.test(name));

/** Sets variables, and removes those that are null. */
export function withVariables(env: Env, changes: Record<string, string | null | undefined> = {}): Env {
  const result = { ...env };
  for (const [name, value] of Object.entries(changes)) result[name] = value ?? undefined;
  return result;
}
