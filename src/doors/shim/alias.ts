import type { Manifest } from "../../manifest/types.js";
import { quote, quoteForFish } from "../../support/quote.js";
import { type Interpreter, SHIM_SCRIPT } from "./interpreter.js";
import { shimSettings } from "./settings.js";

/** A shell that inherits this is nested in the agent's. A person's shell does not set it: it may yet start an agent. */
export const ALIASES_MARK = "CLISPEC_WRAP_ALIASES";

/** Code for a shell to evaluate. Functions, unlike true aliases, also work in a shell that is not interactive. */
export function aliasCode(shell: string, manifests: Manifest[], { command }: Interpreter): string {
  const { mark, define } = shell === "fish" ? FISH : BOURNE;
  const functions = manifests.map((manifest) =>
    define(manifest.name, [...command, shimSettings(manifest, { scope: "alias" })]),
  );
  return `${[mark, ...functions].join("\n")}\n`;
}

const BOURNE = {
  mark: `if [ ! -t 0 ] || [ -n "\${CLISPEC_WRAP_NO_INPUT-}" ]; then export ${ALIASES_MARK}=1; fi`,
  // With the keyword `function`, a tool's name that is already an alias is not expanded here.
  define(tool: string, words: string[]) {
    const shim = words.map(quote).join(" ");
    return `function ${tool} { if [ -x ${quote(SHIM_SCRIPT)} ]; then ${shim} "$@"; else command ${tool} "$@"; fi; }`;
  },
};

const FISH = {
  mark: `if not isatty stdin; or test -n "$CLISPEC_WRAP_NO_INPUT"; set -gx ${ALIASES_MARK} 1; end`,
  define(tool: string, words: string[]) {
    const shim = words.map(quoteForFish).join(" ");
    return `function ${tool}; if test -x ${quoteForFish(SHIM_SCRIPT)}; ${shim} $argv; else; command ${tool} $argv; end; end`;
  },
};
