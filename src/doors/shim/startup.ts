import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "../../../adapters/types.js";
import { quote } from "../../support/quote.js";

/**
 * A login shell's profile may reset PATH. These files, in `home`, put the shims back once bash or zsh has read its
 * own, and pass on to the user's. Gives the variables that make the shells read them.
 */
export function writeStartupFiles(home: string, shims: string, tools: string[], env: Env): Env {
  const front = quote(`${shims}:`);
  const restore = `case $PATH in ${front}*) ;; *) PATH=${front}$PATH ;; esac`;
  const bashEnv = join(home, "bashenv");
  writeFileSync(bashEnv, bashFile(restore, env.BASH_ENV));
  writeFileSync(join(home, ".zshenv"), zshFile(restore, env.ZDOTDIR));
  const claudeEnv = join(home, "claude-env");
  writeFileSync(claudeEnv, claudeFile(restore, tools, env.CLAUDE_ENV_FILE));
  // An interactive bash does not read BASH_ENV.
  const atFirstPrompt = `[ -n "\${_cw_restored-}" ] || { _cw_restored=1; ${restore}; }`;
  return {
    BASH_ENV: bashEnv.replace(/[\\$`]/g, "\\$&"),
    PROMPT_COMMAND: [env.PROMPT_COMMAND ?? [], atFirstPrompt].flat().join("\n"),
    ZDOTDIR: home,
    CLAUDE_ENV_FILE: claudeEnv,
  };
}

function bashFile(restore: string, own: string | undefined): string {
  // bash expands BASH_ENV as if it stood in double quotes. With stderr gone, `bash -x` shows nothing of the rest.
  const file = own && `"${own.replaceAll('"', '\\"')}"`;
  const chain = file ? `if { [ -r ${file} ]; } 2>/dev/null; then . ${file}; fi\n` : "";
  return `${chain}{ if shopt -q login_shell; then ${restore}; fi; } 2>/dev/null\n`;
}

/**
 * Claude Code puts this text before each of its model's commands, and before nothing else. So the shell can say that it
 * is the agent's, however deep in a sandbox it runs. Claude Code also stands in for some tools with functions that run
 * its own executable. Those would hide the shims, so they are removed; the user's functions stay.
 */
function claudeFile(restore: string, tools: string[], own: string | undefined): string {
  const chain = own ? `if [ -r ${quote(own)} ]; then . ${quote(own)}; fi\n` : "";
  return `${chain}${restore}
for _cw_tool in ${tools.map(quote).join(" ")}; do
  typeset -f "$_cw_tool" >/dev/null || continue
  case $(typeset -f "$_cw_tool") in *ARGV0=*claude*) unset -f "$_cw_tool" ;; esac
done
read -r _CW_AGENT_SHELL _cw_tool </proc/self/stat && export _CW_AGENT_SHELL
unset _cw_tool
`;
}

/** The trap waits for the first command that is not in a startup file. */
function zshFile(restore: string, own: string | undefined): string {
  const afterStartup = `if [[ $ZSH_EVAL_CONTEXT != file* ]]; then ${restore}; trap - DEBUG; fi`;
  return `${own === undefined ? "unset ZDOTDIR" : `ZDOTDIR=${quote(own)}`}
if [[ -r \${ZDOTDIR-$HOME}/.zshenv ]]; then source "\${ZDOTDIR-$HOME}/.zshenv"; fi
if [[ -o login || -o interactive ]]; then trap ${quote(afterStartup)} DEBUG; else ${restore}; fi
`;
}
