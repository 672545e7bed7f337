import { sleep } from "../../support/sleep.js";
import { inSession, kill, readProcess } from "../process/processes.js";
import type { Terminal } from "../process/terminal.js";
import type { Job } from "../process/types.js";

interface Supervisor {
  hasStopped(): boolean;
  resume(where: "fg" | "bg"): void;
}

const LONGEST_WAIT_MS = 1000;

/**
 * Lets a stopped job use the terminal for a moment, to read `answer` or to set its modes. It is then put back in the
 * background, where its next question stops it again. The supervisor takes orders only while its job is stopped.
 */
export async function lendForeground(
  job: Job,
  terminal: Terminal,
  supervisor: Supervisor,
  answer: string | undefined,
  wanted: () => boolean,
): Promise<void> {
  const until = async (done: () => boolean) => {
    const start = Date.now();
    while (!done() && wanted() && readProcess(job.pid) && Date.now() - start < LONGEST_WAIT_MS) await sleep(1);
  };
  const shell = job.leader.pid as number;
  const members = () => inSession(shell).filter(({ group }) => group === job.pid);

  if (!supervisor.hasStopped()) kill(-job.pid, "SIGSTOP");
  await until(supervisor.hasStopped);
  if (!wanted()) return;
  // The bait would be read as an answer.
  terminal.flush();
  if (answer) terminal.type(answer);
  supervisor.resume("fg");
  await until(() => members().every(({ state }) => state !== "T"));
  // Once nothing is runnable, the waiting read has returned. A busy tool has had its turn after a few looks.
  let looks = 0;
  await sleep(2);
  await until(() => ++looks > 40 || members().every(({ state }) => state !== "R"));
  if (!wanted()) return;
  // bash resets the modes when its foreground job stops, and they are what tells a secret. It is held until they are noted.
  kill(shell, "SIGSTOP");
  kill(-job.pid, "SIGSTOP");
  const restoreModes = readProcess(job.pid) && terminal.saveModes();
  kill(shell, "SIGCONT");
  await until(supervisor.hasStopped);
  if (!wanted() || !supervisor.hasStopped()) return;
  restoreModes?.();
  terminal.flush();
  supervisor.resume("bg");
  await until(() => readProcess(job.pid)?.state !== "T" || supervisor.hasStopped());
}
