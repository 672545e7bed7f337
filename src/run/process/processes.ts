import { readdirSync, readFileSync } from "node:fs";
import { attempt } from "../../support/attempt.js";

export interface Process {
  pid: number;
  name: string;
  state: string;
  parent: number;
  group: number;
  session: number;
  /** Its group has the terminal. */
  inForeground: boolean;
  /** The group that has the terminal. */
  foreground: number;
  /** In clock ticks since boot. With the pid, it names one process for good. */
  started: string;
  /** The signal that stopped it, while its parent has not asked. */
  stopSignal: number;
  ignoresHangup: boolean;
}

export function readProcess(pid: number | "self"): Process | undefined {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, "latin1"));
  if (!stat) return undefined;
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const [, parent = 0, group = 0, session = 0, , foreground = 0] = fields.map(Number);
  const [state = "", started = ""] = [fields[0], fields[19]];
  const name = stat.slice(stat.indexOf("(") + 1, stat.lastIndexOf(")"));
  const signals = { stopSignal: Number(fields[49]), ignoresHangup: Number(fields[30]) % 2 === 1 };
  return {
    pid: Number.parseInt(stat, 10),
    name,
    state,
    parent,
    group,
    session,
    foreground,
    inForeground: group === foreground,
    started,
    ...signals,
  };
}

/**
 * A stopped process as it is once all its threads have stopped, or nothing before that. Until the last one has, the
 * kernel shows no signal.
 */
export function fullyStopped(pid: number): Process | undefined {
  const threads = (attempt(() => readdirSync(`/proc/${pid}/task`)) ?? []).map(Number);
  const settled = threads.every((thread) => readProcess(thread)?.state === "T") ? readProcess(pid) : undefined;
  return settled?.state === "T" ? settled : undefined;
}

/** Whether this process was started with SIGHUP ignored. Node undoes that, so only its parent or a shell's `_` tells. */
export const isUnderNohup = (): boolean =>
  /(^|\/)nohup$/.test(process.env._ ?? "") || readProcess(process.ppid)?.ignoresHangup === true;

/** The live processes of a session, but for its leader. */
export const inSession = (leader: number): Process[] =>
  startedAfter(leader).filter(({ session }) => session === leader);

export function descendants(root: number): Process[] {
  const all = startedAfter(root);
  const below = (pid: number): Process[] =>
    all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...below(child.pid)]);
  return below(root);
}

/** Pids are given out in a ring, so only those between `first` and the newest need to be read. */
export function startedAfter(first: number): Process[] {
  const pids = (attempt(() => readdirSync("/proc")) ?? []).map(Number).filter((pid) => pid > 0 && pid !== first);
  const newest = Number(attempt(() => readFileSync("/proc/loadavg", "latin1"))?.split(" ")[4]);
  const recent = pids.filter((pid) => pid > first || (newest < first && pid <= newest));
  return recent.flatMap((pid) => readProcess(pid) ?? []).filter(({ state }) => state !== "Z");
}

export const kill = (pid: number, signal: NodeJS.Signals): void => void attempt(() => process.kill(pid, signal));
