import { sleep } from "../../support/sleep.js";
import { currentState, kill, listedAt, membersOf, now, ownNumber, type Process } from "./processes.js";
import type { Job } from "./types.js";

const GRACE_MS = 1000;
/** A shell's background children ignore SIGINT, so once the tool itself has gone they are not waited for long. */
const LEFTOVER_GRACE_MS = 50;
const POLL_MS = 5;

/** Ends the tool and all that it started, with each signal in turn. A stopped process is woken to receive it. */
export async function endJob(job: Job, first: NodeJS.Signals): Promise<void> {
  let hasExited = false;
  const noteExit = () => {
    hasExited = true;
  };
  job.status.then(noteExit, noteExit);
  const survivors = new Survivors(job);
  for (const signal of new Set([first, "SIGTERM", "SIGKILL"] as const)) {
    const signalled = new Set<number>();
    for (const start = now(); ; ) {
      const { targets, isStopped, isComplete } = survivors.find(start);
      if (targets.length === 0 && isComplete) return;
      // What a tool starts while it cleans up is left to do its work.
      const missed =
        signalled.size === 0 || !survivors.wasComplete ? targets.filter((each) => !signalled.has(each)) : [];
      for (const target of missed) {
        kill(target, signal);
        kill(target, "SIGCONT");
        signalled.add(target);
      }
      // One that has gone back to its question will not wind up, however long it is given.
      const isStuck = isStopped && missed.length === 0;
      const grace = signal === "SIGINT" && hasExited ? LEFTOVER_GRACE_MS : GRACE_MS;
      if (isComplete && (isStuck || now() - start > grace)) break;
      await sleep(POLL_MS);
    }
  }
}

/** Keeps track of a tool's processes, also of those that leave its session or lose their parent meanwhile. */
class Survivors {
  /** Whether the look before the latest one was complete. */
  wasComplete = false;
  #isComplete = false;
  #known: Process[] = [];

  constructor(private readonly job: Job) {}

  /** What `kill` takes to reach them. A look is complete if /proc was listed after the time `since`. */
  find(since: number): { targets: number[]; isStopped: boolean; isComplete: boolean } {
    const { ownSession, pid } = this.job;
    const members = membersOf(this.job);
    this.wasComplete = this.#isComplete;
    this.#isComplete = !members || listedAt() >= since;
    const tool = ownSession ? -pid : pid;
    if (!members) return { targets: kill(tool, 0) ? [tool] : [], isStopped: false, isComplete: true };

    const stayed = this.#known.flatMap((each) => currentState(each) ?? []);
    this.#known = [...new Map([...stayed, ...members].map((each) => [each.pid, each])).values()];
    const numbers = this.#known.flatMap((each) => ownNumber(each, ownSession ? "group" : "pid") || []);
    // The supervisor's own group holds the tool only for the moment between its fork and its start.
    const targets = ownSession ? numbers.map((group) => (group === this.job.leader ? tool : -group)) : numbers;
    const isStopped = this.#known.some(({ state }) => state === "T");
    return { targets: [...new Set(targets)], isStopped, isComplete: this.#isComplete };
  }
}
