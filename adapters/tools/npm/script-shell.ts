import { inPackage } from "../../../src/support/paths.js";
import type { Call, Rewrite } from "../../types.js";

/** The log level that each of npm's shorthand flags stands for. */
const LOG_LEVELS: Record<string, string> = {
  "-s": "silent",
  "--silent": "silent",
  "-q": "warn",
  "--quiet": "warn",
  "-d": "info",
  "--verbose": "verbose",
};

/**
 * npm hands its flags to scripts as variables, the flags that the manifest adds included. So scripts are started through
 * bin/internal/npm-script-shell, which sets the variables as the caller's own call would have.
 */
export const rewrite: Rewrite = (call, _args, env) => ({
  env: {
    npm_config_script_shell: inPackage("bin", "internal", "npm-script-shell"),
    _CW_NPM_SHELL: env.npm_config_script_shell,
    _CW_NPM_JSON: env.npm_config_json,
    _CW_NPM_COLOR: colorAskedFor(call) ?? env.npm_config_color,
    _CW_NPM_LOGLEVEL: logLevelAskedFor(call) ?? env.npm_config_loglevel,
  },
});

/** npm writes `false` into a variable as an empty string. */
function colorAskedFor(call: Call): string | undefined {
  const color = call.has("--no-color") ? "false" : call.value("--color");
  return color === "false" ? "" : color;
}

function logLevelAskedFor(call: Call): string | undefined {
  const typed = call.tokens.findLast(({ kind, words }) => kind === "flag" && LOG_LEVELS[words[0] as string])?.words[0];
  const shorthand = typed ?? Object.keys(LOG_LEVELS).find((flag) => call.has(flag));
  return call.value("--loglevel") ?? (shorthand && LOG_LEVELS[shorthand]);
}
