import { closeSync, existsSync, openSync, readdirSync, readFileSync, readlinkSync, readSync } from "node:fs";
import { attempt } from "../../support/attempt.js";

type SystemCall = "read" | "poll" | "select" | "epoll";

// biome-ignore format: a table
const SYSTEM_CALLS: Record<string, Record<string, SystemCall>> = {
  x64: { 0: "read", 19: "read", 45: "read", 47: "read", 275: "read", 7: "poll", 271: "poll", 23: "select", 270: "select", 232: "epoll", 281: "epoll", 441: "epoll" },
  arm64: { 63: "read", 65: "read", 207: "read", 212: "read", 76: "read", 73: "poll", 72: "select", 22: "epoll", 441: "epoll" },
};

const MAX_POLLED = 1024;

const BULK_BYTES = 16 * 1024;

/** A read of one `byte`, of a `bulk`, or any `other` wait. `unseen`: the process cannot be looked at. */
export type Wait = "byte" | "bulk" | "other" | "unseen";

/** How a process is blocked until `target` (`pipe:[N]`, as /proc names it) has data, if it is. */
export function waitOn(pid: number, target: string): Wait | undefined {
  const calls = SYSTEM_CALLS[process.arch];
  if (!calls) return "unseen";
  try {
    for (const thread of readdirSync(`/proc/${pid}/task`)) {
      const [number = "", first, second, size] = readFileSync(`/proc/${pid}/task/${thread}/syscall`, "latin1").split(
        " ",
      );
      const awaited = awaitedDescriptors(pid, calls[number], Number(first), Number(second));
      if (!awaited.some((fd) => attempt(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) === target)) continue;
      const bytes = calls[number] === "read" ? Number(size) : 0;
      return bytes === 1 ? "byte" : bytes >= BULK_BYTES ? "bulk" : "other";
    }
  } catch (error) {
    // A process or a thread that has just ended is no reader.
    const gone = ["ENOENT", "ESRCH", "EIO"].includes((error as NodeJS.ErrnoException).code ?? "");
    if (!gone || !existsSync("/proc/self/syscall")) return "unseen";
  }
  return undefined;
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
