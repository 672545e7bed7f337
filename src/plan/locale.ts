import type { Env } from "../../adapters/types.js";

/** English messages, numbers and dates. Sorting and the character set stay the caller's: they decide the records. */
export function neutralLocale(env: Env, categories = ["MESSAGES", "NUMERIC", "TIME", "MONETARY"]): Env {
  const result: Env = { ...env, LANGUAGE: undefined };
  if (env.LC_ALL) {
    for (const name of Object.keys(env)) if (name.startsWith("LC_")) result[name] = undefined;
    result.LANG = env.LC_ALL;
  }
  for (const category of categories) result[`LC_${category}`] = "C";
  return result;
}

export function speaksEnglish(env: Env): boolean {
  return /^(C|POSIX|en)(\b|_)/.test(env.LANGUAGE || env.LC_ALL || env.LC_MESSAGES || env.LANG || "C");
}

/** Sets variables, and removes those that are null. */
export function withVariables(env: Env, changes: Record<string, string | null | undefined> = {}): Env {
  const result = { ...env };
  for (const [name, value] of Object.entries(changes)) result[name] = value ?? undefined;
  return result;
}
