import { resolve } from "node:path";
import { WrapError } from "../../errors/error.js";
import { OPTIONS, type Options, optionsFromEnv, optionValue } from "../../options/options.js";
import type { WrapOptions } from "./api.js";

const OWN = ["cwd", "env", "signal", "input"];
const SHARED = ["fields", "limit", "offset", "yes", "timeout", "readOnly", "idempotencyKey", "manifest"];

/** Checks a caller's options as the command line's are. A misspelt `readOnly` must not pass for nothing. */
export function readSettings(given: WrapOptions = {}) {
  const env = given.env ?? { ...process.env };
  const options: Options = optionsFromEnv(env);
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined || OWN.includes(key)) continue;
    const option = OPTIONS.find((known) => known.key === key && SHARED.includes(key));
    if (!option)
      throw new WrapError("usage", `unknown option ${key}`, { hint: `Expected ${[...OWN, ...SHARED].join(", ")}` });
    // As on the command line, nothing turns off what the environment has turned on.
    if (option.type !== "boolean" || value) Object.assign(options, { [key]: optionValue(option, String(value), key) });
  }
  return { options, env, cwd: given.cwd && resolve(given.cwd), lookup: { manifest: options.manifest, env } };
}
