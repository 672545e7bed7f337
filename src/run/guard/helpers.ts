import type { Env } from "../../../adapters/types.js";
import type { Behaviour } from "../../manifest/types.js";
import { inPackage } from "../../support/paths.js";
import { shellWord } from "../../support/quote.js";

/** The lines with which the stand-ins in bin/internal give up. */
export const HELPER_REFUSAL = /^clispec-wrap: refused to wait for an (editor|askpass)/m;

/** Keeps editors, pagers and askpass programs from starting. One in the tool's own variable runs, for a time. */
export function unattendedEnv(given: Env, { helpers = {}, unattended_env = {} }: Behaviour, terminal?: string): Env {
  const editor = shellWord(inPackage("bin", "internal", "editor"));
  const askpass = inPackage("bin", "internal", "askpass");
  const env: Env = { ...given, EDITOR: editor, VISUAL: editor, PAGER: "cat", CLISPEC_WRAP_TERMINAL: terminal };
  for (const [name, value] of Object.entries(unattended_env))
    env[name] = value === "{terminal}" ? terminal : (value ?? undefined);
  for (const [name, role] of Object.entries(helpers)) {
    const own = given[name];
    // Under another wrapped call, the variable holds that call's stand-in already.
    if (role === "none" || own === askpass || own?.startsWith(`${editor} `)) continue;
    if (role === "pager") env[name] = "cat";
    else if (role === "askpass")
      Object.assign(env, own ? { [name]: askpass, CLISPEC_WRAP_HELPER_ASKPASS: own } : { [name]: "" });
    else if (own === ":" || own === "true") continue;
    else if (own && own !== editor)
      Object.assign(env, { [name]: `${editor} --run ${name}`, [`CLISPEC_WRAP_HELPER_${name}`]: own });
    else env[name] = role === "accept" ? "true" : editor;
  }
  return env;
}
