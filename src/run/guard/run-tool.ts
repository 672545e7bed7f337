import { existsSync } from "node:fs";
import { WrapError } from "../../errors/error.js";
import { streamKind } from "../process/descriptors.js";
import { endJob } from "../process/end.js";
import { requireTool } from "../process/find-tool.js";
import { follow } from "../process/follow.js";
import { startPlain } from "../process/plain.js";
import { isUnderNohup, kill, readProcess } from "../process/processes.js";
import { hasRawBytes, startSupervised } from "../process/supervised.js";
import { Tail } from "../process/tail.js";
import { heldDescriptors } from "../process/terminal.js";
import type { Exit, Job, Receiver, Run, Running } from "../process/types.js";
import { Guard } from "./guard.js";
import { unattendedEnv } from "./helpers.js";

const FORWARDED = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR2"] as const;
const LONGEST_TIMER = 2 ** 31 - 1;

/** Runs a tool to its end. The exit is known once all its output has been received. */
export function runTool(run: Run): Running {
  if (run.args.some((arg) => arg.includes("\0"))) throw new WrapError("usage", "an argument cannot hold a NUL");
  const program = requireTool(run.tool, run.env, run.cwd);
  const tails = { stdout: new Tail(), stderr: new Tail() };
  let cause: Exit["cause"];
  let ending: Promise<void> | undefined;
  let finished = false;
  const end = (signal: NodeJS.Signals, why?: Exit["cause"]) => {
    if (finished || ending) return;
    cause = why;
    guard?.standDown();
    ending = started.then((job) => endJob(job, signal)).catch(() => {});
  };
  const nohup = run.forwardSignals && isUnderNohup();
  const forward = (signal: NodeJS.Signals) => {
    if (nohup && signal === "SIGHUP") return;
    cause ??= "signalled";
    // A terminal sends its own signals to the whole foreground group, the tool included.
    const own = readProcess(process.pid);
    if (run.attended && own?.group === own?.foreground && (signal === "SIGINT" || signal === "SIGQUIT")) return;
    started.then(({ pid, ownSession }) => kill(ownSession ? -pid : pid, signal)).catch(() => {});
  };
  const abort = () => end("SIGTERM", "aborted");

  const plain = !existsSync("/proc/self/fd") || (!run.attended && needsNoSupervisor(run));
  const guard = plain || run.attended ? undefined : new Guard(run, tails, () => end("SIGINT"));
  if (run.forwardSignals) for (const signal of FORWARDED) process.on(signal, forward);
  const started = start(program, run, plain, guard);
  const timer = run.timeout ? setTimeout(end, Math.min(run.timeout, LONGEST_TIMER), "SIGTERM", "timeout") : undefined;
  run.abort?.addEventListener("abort", abort);
  if (run.abort?.aborted) abort();

  const finish = async (): Promise<Exit> => {
    try {
      const job = await started;
      guard?.watch(job);
      const exited = job.status.finally(() => {
        finished = true;
        for (const signal of run.forwardSignals ? FORWARDED : []) process.off(signal, forward);
      });
      const relay = (name: "stdout" | "stderr", receive: Receiver | undefined) => {
        const keep: Receiver = (chunk) => {
          tails[name].add(chunk);
          return receive?.(chunk);
        };
        return job[name] && follow(job[name], keep, exited);
      };
      const [status] = await Promise.all([exited, relay("stdout", run.stdout), relay("stderr", run.stderr)]);
      const verdict = guard?.conclude(status);
      // A refused editor may have left children behind, although the tool has wound up by itself.
      await (ending ?? (verdict?.refusal && endJob(job, "SIGTERM")));
      return { ...status, cause, ...verdict, stdout: tails.stdout.text(), stderr: tails.stderr.text() };
    } finally {
      clearTimeout(timer);
      run.abort?.removeEventListener("abort", abort);
      guard?.close();
    }
  };
  return { exit: finish(), stop: () => end("SIGTERM", "stopped") };
}

async function start(program: string, run: Run, plain: boolean, guard: Guard | undefined): Promise<Job> {
  const env = run.attended ? run.env : unattendedEnv(run.env, run.behaviour, guard?.supervision.terminal);
  if (plain) return startPlain(program, { ...run, env });
  return startSupervised(program, { ...run, env }, guard?.supervision ?? { stdin: "inherit" });
}

/** Node's own pipes are sockets, which cannot be opened by name, and its spawn cannot pass on raw bytes. */
function needsNoSupervisor(run: Run): boolean {
  const inherits = run.input === "inherit";
  const readsInput = run.behaviour.stdin !== "ignored";
  return (
    run.canSkipGuard &&
    run.stderr !== undefined &&
    heldDescriptors().length === 0 &&
    !(inherits && readsInput && streamKind(0) === "terminal") &&
    !run.args.some((arg) => /\/dev\/(std|fd|tty)|\/proc\/self\b/.test(arg)) &&
    !hasRawBytes(run)
  );
}
