import { type ChildProcess, spawn } from "node:child_process";
import { constants } from "node:os";
import { passedDescriptors, streamKind } from "./descriptors.js";
import type { Job, Run, Status } from "./types.js";

/** Starts a tool with no supervisor. Unattended, it gets a session of its own, and so no terminal to wait on. */
export async function startPlain(program: string, run: Run): Promise<Job> {
  const { input, attended } = run;
  const inherits = input === "inherit" && (attended || streamKind(0) !== "terminal");
  const ownSession = !attended && run.behaviour.session !== "caller";
  const leader = spawn(program, run.args, {
    argv0: run.tool,
    cwd: run.cwd,
    env: run.env,
    detached: ownSession,
    stdio: [
      inherits ? 0 : Buffer.isBuffer(input) ? "pipe" : "ignore",
      run.stdout ? "pipe" : 1,
      "pipe",
      ...(input === "inherit" ? passedDescriptors() : []),
    ],
  });
  const status = statusOf(leader);
  if (leader.pid === undefined) await status;
  leader.stdin?.on("error", () => {}).end(input);
  return {
    leader,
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
