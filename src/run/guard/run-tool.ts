import { WrapError } from "../../errors/error.js";
import { streamKind } from "../process/descriptors.js";
import { endJob } from "../process/end.js";
import { requireTool } from "../process/find-tool.js";
import { follow } from "../process/follow.js";
import { startPlain } from "../process/plain.js";
import { hasProc, kill } from "../process/processes.js";
import { forwardSignals } from "../process/signals.js";
import { findBash, hasRawBytes, type Streams, type Supervision, startSupervised } from "../process/supervised.js";
import { Tail } from "../process/tail.js";
import { heldDescriptors } from "../process/terminal.js";
import type { Exit, Job, Receiver, Run, Running, Status, Tails } from "../process/types.js";
import { Guard } from "./guard.js";
import { unattendedEnv } from "./helpers.js";

const LONGEST_TIMER = 2 ** 31 - 1;

/** Runs a tool to its end. The exit is known once all its output has been received. */
export function runTool(run: Run): Running {
  if (run.args.some((arg) => arg.includes("\0"))) throw new WrapError("usage", "an argument cannot hold a NUL");
  const program = requireTool(run.tool, run.env, run.cwd);
  const tails = { stdout: new Tail(), stderr: new Tail() };
  let cause: Exit["cause"];
  let ending: Promise<void> | undefined;
  let hasExited = false;
  const end = (signal: NodeJS.Signals, why?: Exit["cause"]) => {
    if (hasExited || ending) return;
    cause = why;
    guard?.standDown();
    ending = started.then((job) => endJob(job, signal)).catch(() => {});
  };
  const abort = () => end("SIGTERM", "aborted");

  const supervised = needsSupervisor(run);
  const bash = supervised ? findBash(run.env) : undefined;
  const guard = supervised && !run.attended ? new Guard(run, bash, tails, () => end("SIGINT")) : undefined;
  const stopForwarding = !run.forwardSignals
    ? undefined
    : forwardSignals({
        sharesGroup: run.attended,
        send: (signal) => started.then(({ pid, ownSession }) => kill(ownSession ? -pid : pid, signal)).catch(() => {}),
        onSignal: () => {
          cause ??= "signalled";
        },
      });
  let relayed: Promise<unknown> | undefined;
  const relay = (streams: Streams) => {
    relayed ??= Promise.all(relayOutput(run, streams, tails, exited));
    relayed.catch(() => {});
  };
  const started = start(program, run, bash, guard, relay);
  const exited: Promise<Status> = started
    .then((job) => job.status)
    .finally(() => {
      hasExited = true;
      guard?.stopLooking();
      stopForwarding?.();
    });
  exited.catch(() => {});
  const timer = run.timeout ? setTimeout(end, Math.min(run.timeout, LONGEST_TIMER), "SIGTERM", "timeout") : undefined;
  run.abort?.addEventListener("abort", abort);
  if (run.abort?.aborted) abort();

  const finish = async (): Promise<Exit> => {
    try {
      const job = await started;
      guard?.watch(job);
      relay(job);
      const [status] = await Promise.all([exited, relayed]);
      const verdict = await guard?.conclude(status, cause === undefined);
      await ending;
      return { ...status, cause, ...verdict, stdout: tails.stdout.text(), stderr: tails.stderr.text() };
    } finally {
      clearTimeout(timer);
      run.abort?.removeEventListener("abort", abort);
      guard?.close();
    }
  };
  return { exit: finish(), stop: () => end("SIGTERM", "stopped") };
}

async function start(
  program: string,
  run: Run,
  bash: string | undefined,
  guard: Guard | undefined,
  onReady: Supervision["onReady"],
): Promise<Job> {
  const env = run.attended ? run.env : unattendedEnv(run, guard?.supervision.terminal);
  if (!bash) return startPlain(program, { ...run, env }, guard?.supervision.stdin);
  return startSupervised(bash, program, { ...run, env }, { stdin: "inherit", ...guard?.supervision, onReady });
}

function relayOutput(run: Run, streams: Streams, tails: Tails, exited: Promise<unknown>): Promise<void>[] {
  const relay = async (name: "stdout" | "stderr", receive: Receiver | undefined, ownDescriptor: 1 | 2) => {
    const stream = streams[name];
    const keep: Receiver = (chunk) => {
      tails[name].add(chunk);
      return receive?.(chunk);
    };
    if (stream) await follow(stream, keep, exited, run.relaysLateOutput ? ownDescriptor : undefined);
  };
  return [relay("stdout", run.stdout, 1), relay("stderr", run.stderr ?? run.stdout, 2)];
}

/** Node's own pipes are sockets, which Linux cannot open by name, and its spawn cannot pass on raw bytes. */
function needsSupervisor(run: Run): boolean {
  if (run.attended) return hasProc();
  const mayReadTerminal = run.input === "inherit" && run.behaviour.stdin !== "ignored" && streamKind(0) === "terminal";
  return (
    !run.canSkipGuard ||
    run.stderr === undefined ||
    heldDescriptors().length > 0 ||
    mayReadTerminal ||
    run.args.some((arg) => /\/dev\/(std|fd|tty)|\/proc\/self\b/.test(arg)) ||
    hasRawBytes(run)
  );
}
