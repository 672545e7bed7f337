import { sleep } from "../../support/sleep.js";
import { descendants, inSession, kill, type Process, readProcess } from "./processes.js";
import type { Job } from "./types.js";

const GRACE_MS = 1000;
const LEFTOVER_GRACE_MS = 50;
const POLL_MS = 5;

/** Ends the tool and all that it started, with each signal in turn. A stopped process is woken to receive it. */
export async function endJob(job: Job, first: NodeJS.Signals): Promise<void> {
  const root = job.leader.pid as number;
  let known: Process[] = [];
  const alive = () => {
    const stayed = known.filter(({ pid, started }) => readProcess(pid)?.started === started).map(({ pid }) => pid);
    const found = (job.ownSession ? inSession(root) : descendants(root)).map(({ pid }) => pid);
    const pids = new Set([job.pid, ...stayed, ...found]);
    known = [...pids].flatMap((pid) => readProcess(pid) ?? []).filter(({ state }) => state !== "Z");
    return known;
  };
  for (const signal of new Set([first, "SIGTERM", "SIGKILL"] as const)) {
    const targets = job.ownSession ? [-job.pid, ...alive().map(({ group }) => -group)] : alive().map(({ pid }) => pid);
    for (const each of [signal, "SIGCONT"] as const) for (const target of new Set(targets)) kill(target, each);
    for (const start = Date.now(); ; ) {
      await sleep(POLL_MS);
      const left = alive();
      if (left.length === 0) return;
      // One that has gone back to its question will not wind up, however long it is given.
      const windingUp = left.every(({ state }) => state !== "T");
      const leftover = signal === "SIGINT" && !left.some(({ pid }) => pid === job.pid);
      if (!windingUp || Date.now() - start > (leftover ? LEFTOVER_GRACE_MS : GRACE_MS)) break;
    }
  }
}
