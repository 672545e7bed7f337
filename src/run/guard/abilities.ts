import type { Env } from "../../../adapters/types.js";
import { hasProc } from "../process/processes.js";
import { findBash } from "../process/supervised.js";
import { loadsBinding, Terminal } from "../process/terminal.js";

export interface Abilities {
  bash?: string;
  /** Why there is no private terminal, and what to do about it. */
  terminalFault?: string;
  /** Whether /proc shows the tool's processes. */
  seesProcesses: boolean;
}

/** Tries what the guard can do on this machine. */
export function guardAbilities(env: Env): Abilities {
  const bash = findBash(env);
  const terminal = bash ? Terminal.open() : undefined;
  terminal?.close();
  return { bash, terminalFault: terminal ? undefined : whyNoTerminal(bash), seesProcesses: hasProc() };
}

export function whyNoTerminal(bash: string | undefined): string {
  if (!bash) return "bash is not installed; install it";
  if (!loadsBinding()) return "node-pty cannot be loaded; reinstall clispec-wrap";
  return "no pseudo-terminal can be opened here; give the answer as an argument";
}
