import { readdirSync, readFileSync } from "node:fs";
import { attempt } from "../../support/attempt.js";
import type { Job } from "./types.js";

/** A process as /proc shows it. Its numbers are those of /proc's PID namespace; `ownNumber` gives the ones to signal. */
export interface Process {
  pid: number;
  name: string;
  state: string;
  parent: number;
  group: number;
  session: number;
  /** Its group has the terminal. */
  inForeground: boolean;
  /** In clock ticks since boot. With the pid, it names one process for good. */
  started: string;
  /** The signal that stopped it, while its parent has not asked. */
  stopSignal: number;
  ignoresHangup: boolean;
}

/** All calls in this process share one listing of /proc. It is kept this many times as long as it took to make. */
const LISTING_LIFE = 8;
/** Pids are given out in a ring, which cannot have come full circle in a process as young as this. */
const YOUNG_SECONDS = 2;

let listing = { processes: [] as Process[], madeAt: 0, expires: 0 };
let own: { pid?: number; depth: number } | undefined;

/** Milliseconds on a steady clock. The global `performance` costs start-up time. */
export const now = (): number => process.uptime() * 1000;

export function readProcess(pid: number | "self"): Process | undefined {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, "latin1"));
  if (!stat) return undefined;
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return {
    pid: Number.parseInt(stat, 10),
    name: stat.slice(stat.indexOf("(") + 1, stat.lastIndexOf(")")),
    state: fields[0] ?? "",
    parent: Number(fields[1]),
    group: Number(fields[2]),
    session: Number(fields[3]),
    inForeground: fields[2] === fields[5],
    started: fields[19] ?? "",
    stopSignal: Number(fields[49]),
    ignoresHangup: Number(fields[30]) % 2 === 1,
  };
}

/** Whether there is a /proc that shows this process, and so its children. */
export const hasProc = (): boolean => ownEntry().pid !== undefined;

/** A process's pid or group as this process's PID namespace numbers it. */
export function ownNumber(found: Process, which: "pid" | "group"): number | undefined {
  const { depth } = ownEntry();
  return depth === 0 ? found[which] : numbersOf(found.pid, which === "pid" ? "NSpid" : "NSpgid")[depth];
}

/** A stopped process once all its threads have stopped. Until the last one has, the kernel shows no signal. */
export function fullyStopped(pid: number): Process | undefined {
  const threads = (attempt(() => readdirSync(`/proc/${pid}/task`)) ?? []).map(Number);
  const settled = threads.every((thread) => readProcess(thread)?.state === "T") ? readProcess(pid) : undefined;
  return settled?.state === "T" ? settled : undefined;
}

/**
 * The live processes of a tool, without its supervisor, or undefined if there is no /proc. Their states are current,
 * but the very newest may be missing.
 */
export function membersOf(job: Job): Process[] | undefined {
  if (!hasProc()) return undefined;
  const all = recentProcesses();
  const isLeader = (each: Process) => each.parent === ownEntry().pid && ownNumber(each, "pid") === job.leader;
  job.leaderInProc ??= ownEntry().depth === 0 ? job.leader : all.find(isLeader)?.pid;
  const withDescendants = (top: Process): Process[] => [
    top,
    ...all.filter(({ parent }) => parent === top.pid).flatMap(withDescendants),
  ];
  const isSupervisor = ({ pid }: Process) => pid === job.leaderInProc && job.pid !== job.leader;
  const members = job.ownSession
    ? all.filter((each) => each.session === job.leaderInProc && !isSupervisor(each))
    : all.filter(({ pid }) => pid === job.leaderInProc).flatMap(withDescendants);
  return members.flatMap((each) => currentState(each) ?? []);
}

/** The same process as it is now, unless it has ended. */
export function currentState({ pid, started }: Process): Process | undefined {
  const found = readProcess(pid);
  return found?.started === started && found.state !== "Z" ? found : undefined;
}

/** The shared listing, which has at least the processes that started after this one. */
export function recentProcesses({ fresh = false } = {}): Process[] {
  const madeAt = now();
  if (!fresh && madeAt < listing.expires) return listing.processes;
  const first = ownEntry().pid ?? 0;
  const newest = Number(attempt(() => readFileSync("/proc/loadavg", "latin1"))?.split(" ")[4]);
  const skipsOlder = process.uptime() < YOUNG_SECONDS && ownEntry().depth === 0 && newest >= first;
  const processes = allProcesses(skipsOlder ? first : 0);
  listing = { processes, madeAt, expires: madeAt + (now() - madeAt) * LISTING_LIFE };
  return processes;
}

/** When the shared listing was made, by `now()`. */
export const listedAt = (): number => listing.madeAt;

export function allProcesses(after = 0): Process[] {
  const pids = (attempt(() => readdirSync("/proc")) ?? []).map(Number).filter((pid) => pid > after);
  return pids.flatMap((pid) => readProcess(pid) ?? []);
}

/** Signals a process, or a group if `target` is negative, and says whether it exists. */
export function kill(target: number | undefined, signal: NodeJS.Signals | 0): boolean {
  return Boolean(target && attempt(() => process.kill(target, signal)));
}

/** This process's number in /proc, and how many PID namespaces lie between /proc's and its own. */
function ownEntry(): { pid?: number; depth: number } {
  if (!own) {
    const numbers = numbersOf("self", "NSpid");
    own = { pid: numbers[0] ?? readProcess("self")?.pid, depth: Math.max(0, numbers.length - 1) };
  }
  return own;
}

/** A process's numbers in each PID namespace, from that of /proc inwards. */
function numbersOf(pid: number | "self", field: "NSpid" | "NSpgid"): number[] {
  const status = attempt(() => readFileSync(`/proc/${pid}/status`, "latin1")) ?? "";
  return new RegExp(`^${field}:\\s*(.*)`, "m").exec(status)?.[1]?.split(/\s+/).map(Number) ?? [];
}
