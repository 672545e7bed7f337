import { basename } from "node:path";
import type { Env } from "../../../adapters/types.js";
import { findTool } from "../../run/process/find-tool.js";
import { AGENT_VARIABLE } from "../setup/own-files.js";
import { about, type Finding } from "./finding.js";
import { lastLine, tryProgram } from "./try.js";

/** The shells in which an agent may run its commands here: bash, and zsh if that is the user's. */
export const agentShells = (env: Env): string[] =>
  ["bash", ...(basename(env.SHELL ?? "") === "zsh" ? ["zsh"] : [])].filter((shell) => findTool(shell, env));

export async function checkShells(env: Env): Promise<Finding[]> {
  const findings = await Promise.all(agentShells(env).map((shell) => checkShell(shell, env)));
  if (!findTool("bash", env)) findings.push(about("shell", "bash").problem("It is not on PATH", "Install bash."));
  return [...findings, checkThisShell(env)];
}

async function checkShell(name: string, env: Env): Promise<Finding> {
  const shell = about("shell", name);
  const { stdout, stderr, failed } = await tryProgram(name, ["-c", 'echo "${BASH_VERSION:-$ZSH_VERSION}"'], env);
  return failed
    ? shell.problem(`It cannot run a command: ${lastLine(stderr)}`, "Mend the startup file that the message names.")
    : shell.ok(`Version ${lastLine(stdout)}`);
}

function checkThisShell(env: Env): Finding {
  const shell = about("shell", "this shell");
  if (!["", "0", "false", "no", "off"].includes(env.CLISPEC_WRAP_DISABLE ?? "")) {
    return shell.warning("CLISPEC_WRAP_DISABLE is set, so no call is wrapped", "Unset it, unless you meant that.");
  }
  const agent = env[AGENT_VARIABLE];
  if (!agent) return shell.ok("It is not marked by setup, as is right for any shell but an agent's");
  return shell.ok(`It is marked as the shell of ${agent}${env.CLISPEC_WRAP_READ_ONLY ? ", with --read-only" : ""}`);
}
