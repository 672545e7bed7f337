import { futimesSync, statSync } from "node:fs";
import { attempt } from "../../support/attempt.js";
import { readProcess } from "../process/processes.js";

/** The process that makes a key's first run. */
export interface Owner {
  pid: number;
  started?: string;
  /** Tells apart the /proc of each PID namespace. It is null without one, and absent in the first release's records. */
  proc?: number | null;
}

const HEARTBEAT_MS = 1000;
const SILENT_OWNER_MS = 6000;

export function thisOwner(): Owner {
  const own = readProcess("self");
  return { pid: own?.pid ?? process.pid, started: own?.started, proc: own ? statSync("/proc").dev : null };
}

/** Keeps touching a record, for those who cannot see its owner. The result stops that. */
export function startHeartbeat(fd: number): () => void {
  const touch = () => attempt(() => futimesSync(fd, new Date(), new Date()));
  const timer = setInterval(touch, HEARTBEAT_MS).unref();
  return () => clearInterval(timer);
}

/** Whether the owner of the record at `path` is still running. In another sandbox, only its heartbeat shows that. */
export function isAlive({ pid, started, proc }: Owner, path: string): boolean {
  const sharesProc = started !== undefined && (proc === undefined || proc === thisOwner().proc);
  if (!sharesProc) return Date.now() - (attempt(() => statSync(path).mtimeMs) ?? 0) < SILENT_OWNER_MS;
  const found = readProcess(pid);
  return found?.started === started && found.state !== "Z";
}
