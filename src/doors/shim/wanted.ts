// Whether the wrapper has anything to do with a call, as shell code. It lets `python script.py` go straight to Python.
import type { Manifest } from "../../manifest/types.js";
import { quote } from "../../support/quote.js";

/**
 * The body of a bash or zsh function that takes the tool's arguments, and succeeds if a shim should route that call. It
 * is empty where a shim routes every call. For a launcher it says what `launchedTool` in src/plan/launch.ts does.
 */
export function isWantedBody({ launches, shimWhen }: Manifest): string {
  if (!launches && !shimWhen) return "";
  const { tools = [], flags = [], after } = launches ?? {};
  const oneOf = (words: string[]) => words.map(quote).join("|");
  const steps = [
    shimWhen?.length && findBeforeOperands(oneOf(shimWhen)),
    flags.length && `while :; do case \${1-} in ${oneOf(flags)}) shift ;; *) break ;; esac; done`,
    after !== undefined && `[ "\${1-}" = ${quote(after)} ] || return 1; shift`,
    tools.length && `case \${1-} in ${oneOf(tools)}) return 0 ;; esac`,
    "return 1",
  ];
  return steps.filter(Boolean).join("; ");
}

/** Code that looks for these words up to the first operand. A word after a flag may be its value, and is no operand. */
function findBeforeOperands(words: string): string {
  const arms = [
    `${words}) return 0`,
    "--) break",
    "-*=*|+*) may_be_value=''",
    "-*) may_be_value=1",
    `*) [ -n "$may_be_value" ] || break; may_be_value=''`,
  ];
  return `local word may_be_value=''; for word; do case $word in ${arms.join(" ;; ")} ;; esac; done`;
}
