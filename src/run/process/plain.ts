import { type ChildProcess, spawn } from "node:child_process";
import { constants } from "node:os";
import { passedDescriptors, streamKind } from "./descriptors.js";
import type { Job, Run, Status, StdinSource } from "./types.js";

/**
 * Starts a tool with no supervisor. Unattended, it gets a session of its own, and so no terminal to wait on.
 * `guardedStdin` is given where a guard has to do without bash.
 */
export async function startPlain(program: string, run: Run, guardedStdin?: StdinSource): Promise<Job> {
  const { input, attended } = run;
  const inherits = input === "inherit" && (attended || streamKind(0) !== "terminal");
  const ownSession = !attended && run.behaviour.session !== "caller";
  const leader = spawn(program, run.args, {
    argv0: run.tool,
    cwd: run.cwd,
    env: run.env,
    detached: ownSession,
    stdio: [
      guardedStdin === "feed" || Buffer.isBuffer(input) ? "pipe" : inherits ? 0 : "ignore",
      run.stdout ? "pipe" : 1,
      "pipe",
      ...(input === "inherit" ? passedDescriptors() : []),
    ],
  });
  const status = statusOf(leader);
  if (leader.pid === undefined) await status;
  run.onStart?.();
  const stdin = leader.stdin?.on("error", () => {});
  if (!guardedStdin) stdin?.end(input);
  return {
    leader: leader.pid as number,
    feed: guardedStdin && stdin,
    ownSession,
    pid: leader.pid as number,
    stdout: leader.stdout ?? undefined,
    stderr: leader.stderr ?? undefined,
    status,
  };
}

export function statusOf(child: ChildProcess): Promise<Status> {
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("exit", (code, signal) => resolve(signal ? killedBy(signal) : { code: code ?? 0 }));
  });
}

export const killedBy = (signal: NodeJS.Signals): Status => ({ code: 128 + constants.signals[signal], signal });

export const signalNumbered = (number: number): NodeJS.Signals | undefined =>
  (Object.keys(constants.signals) as NodeJS.Signals[]).find((name) => constants.signals[name] === number);
