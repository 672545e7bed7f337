import { resolve } from "node:path";
import { WrapError } from "../../errors/error.js";
import { OPTIONS, type Options, optionsFromEnv, optionValue } from "../../options/options.js";
import type { ToolCallOptions, WrapOptions } from "./api.js";

const LIBRARY_ONLY = ["cwd", "env", "signal", "input"];
const AS_ON_COMMAND_LINE = [
  "fields",
  "view",
  "limit",
  "offset",
  "yes",
  "timeout",
  "readOnly",
  "idempotencyKey",
  "manifest",
];

/** Checks a caller's options as the command line's are. A misspelt `readOnly` must not pass for nothing. */
export function readSettings(given: WrapOptions = {}) {
  const env = given.env ?? { ...process.env };
  const options: Options = optionsFromEnv(env);
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined || LIBRARY_ONLY.includes(key)) continue;
    const option = OPTIONS.find((known) => known.key === key && AS_ON_COMMAND_LINE.includes(key));
    if (!option)
      throw new WrapError("usage", `unknown option ${key}`, {
        hint: `Expected ${[...LIBRARY_ONLY, ...AS_ON_COMMAND_LINE].join(", ")}`,
      });
    // As on the command line, nothing turns off what the environment has turned on.
    if (option.type !== "boolean" || value) Object.assign(options, { [key]: optionValue(option, String(value), key) });
  }
  return { options, env, cwd: given.cwd && resolve(given.cwd), lookup: { manifest: options.manifest, env } };
}

/** Only a model's calls have roots. `wrap` refuses the option, so that nobody takes its calls for confined. */
export function readToolCallSettings({ roots, ...given }: ToolCallOptions = {}) {
  const settings = readSettings(given);
  if (roots === undefined) return settings;
  if (!Array.isArray(roots) || roots.length === 0 || roots.some((root) => typeof root !== "string" || root === "")) {
    throw new WrapError("usage", "roots expects a list of at least one folder");
  }
  return { ...settings, options: { ...settings.options, roots } };
}
