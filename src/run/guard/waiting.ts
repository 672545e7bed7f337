import { closeSync, existsSync, openSync, readdirSync, readFileSync, readlinkSync, readSync } from "node:fs";
import { attempt } from "../../support/attempt.js";
import type { Process } from "../process/processes.js";

type SystemCall = "read" | "poll" | "select" | "epoll";

// biome-ignore format: a table
const SYSTEM_CALLS: Record<string, Record<string, SystemCall>> = {
  x64: { 0: "read", 19: "read", 45: "read", 47: "read", 275: "read", 7: "poll", 271: "poll", 23: "select", 270: "select", 232: "epoll", 281: "epoll", 441: "epoll" },
  arm64: { 63: "read", 65: "read", 207: "read", 212: "read", 76: "read", 73: "poll", 72: "select", 22: "epoll", 441: "epoll" },
};

const MAX_POLLED = 1024;

/** The calls whose third argument is the number of bytes wanted: read and recvfrom. */
const SIZED_READS: Record<string, string[]> = { x64: ["0", "45"], arm64: ["63", "207"] };

/** A process that is blocked until there is input, with the size of its read. `unseen` means that there may be one. */
export type Reader = { bytes?: number } | "unseen";

/** Looks among a tool's processes for one that waits on a file with one of these names in /proc, such as `pipe:[7]`. */
export function findReader(members: Process[] | undefined, names: string[]): Reader | undefined {
  if (!members || names.length === 0 || !SYSTEM_CALLS[process.arch]) return "unseen";
  let unseen = false;
  for (const { pid } of members.filter(({ state }) => state !== "T")) {
    for (const thread of attempt(() => readdirSync(`/proc/${pid}/task`)) ?? []) {
      try {
        const reader = readerIn(pid, thread, names);
        if (reader) return reader;
      } catch (error) {
        // A thread that has just ended is no reader. Any other fault hides it, as that of a setuid program.
        const hasEnded = ["ENOENT", "ESRCH", "EIO"].includes((error as NodeJS.ErrnoException).code ?? "");
        unseen ||= !hasEnded || !existsSync("/proc/self/syscall");
      }
    }
  }
  return unseen ? "unseen" : undefined;
}

function readerIn(pid: number, thread: string, names: string[]): Reader | undefined {
  const [number = "", first, second, third] = readFileSync(`/proc/${pid}/task/${thread}/syscall`, "latin1").split(" ");
  const awaited = awaitedDescriptors(pid, SYSTEM_CALLS[process.arch]?.[number], Number(first), Number(second));
  if (!awaited.some((fd) => names.includes(attempt(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) ?? "")))
    return undefined;
  return { bytes: SIZED_READS[process.arch]?.includes(number) ? Number(third) : undefined };
}

function awaitedDescriptors(pid: number, wait: SystemCall | undefined, first: number, second: number): number[] {
  const upTo = (count: number) => Array.from({ length: Math.min(count, MAX_POLLED) }, (_, index) => index);
  switch (wait) {
    case "read":
      return [first];
    case "epoll": {
      const watched = readFileSync(`/proc/${pid}/fdinfo/${first}`, "latin1").matchAll(/^tfd: +(\d+)/gm);
      return [...watched].map((match) => Number(match[1]));
    }
    case "poll": {
      const entries = readMemory(pid, first, Math.min(second, MAX_POLLED) * 8);
      return upTo(second)
        .filter((at) => entries.readInt16LE(at * 8 + 4) & 1)
        .map((at) => entries.readInt32LE(at * 8));
    }
    case "select": {
      const bits = readMemory(pid, second, Math.ceil(Math.min(first, MAX_POLLED) / 8));
      return upTo(first).filter((fd) => bits.readUInt8(fd >> 3) & (1 << (fd & 7)));
    }
    default:
      return [];
  }
}

/** The descriptor set of a poll or select call is an argument in the process's memory. */
function readMemory(pid: number, address: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  if (address === 0 || length === 0) return bytes;
  const fd = openSync(`/proc/${pid}/mem`, "r");
  try {
    readSync(fd, bytes, 0, length, address);
  } finally {
    closeSync(fd);
  }
  return bytes;
}
