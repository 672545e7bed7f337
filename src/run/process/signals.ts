import { isatty } from "node:tty";
import { readProcess } from "./processes.js";

/** The signals that a tool is sent in the wrapper's place. */
export const TOOL_SIGNALS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR2"];

export interface Forwarding {
  signals?: readonly NodeJS.Signals[];
  /** The child is in this process's group, so a terminal's Ctrl-C and Ctrl-\ reach it without help. */
  sharesGroup: boolean;
  /** Sends a signal to the child. */
  send(signal: NodeJS.Signals): void;
  /** Hears of every signal that the child gets, whether from `send` or from the terminal. */
  onSignal?(): void;
}

/** Passes this process's signals on to a child, until the function that this returns is called. */
export function forwardSignals({ signals = TOOL_SIGNALS, sharesGroup, send, onSignal }: Forwarding): () => void {
  const ignoresHangup = isUnderNohup();
  const forward = (signal: NodeJS.Signals) => {
    if (ignoresHangup && signal === "SIGHUP") return;
    onSignal?.();
    if (!(sharesGroup && cameFromTerminal(signal))) send(signal);
  };
  for (const signal of signals) process.on(signal, forward);
  return () => {
    for (const signal of signals) process.off(signal, forward);
  };
}

/** Whether this process was started with SIGHUP ignored. Node undoes that, so only its parent or a shell's `_` tells. */
export function isUnderNohup(): boolean {
  if (/(^|\/)nohup$/.test(process.env._ ?? "")) return true;
  const own = readProcess("self");
  return own !== undefined && readProcess(own.parent)?.ignoresHangup === true;
}

/** A terminal sends the signals of its keys to its whole foreground group. */
function cameFromTerminal(signal: NodeJS.Signals): boolean {
  if (signal !== "SIGINT" && signal !== "SIGQUIT") return false;
  const own = readProcess("self");
  return own ? own.inForeground : isatty(0);
}
