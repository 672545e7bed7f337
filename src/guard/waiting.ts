import { closeSync, openSync, readdirSync, readFileSync, readlinkSync, readSync } from "node:fs";
import { attempt } from "../run/descriptors.js";

type Wait = "read" | "poll" | "select" | "epoll";

// biome-ignore format: a table
const SYSTEM_CALLS: Record<string, Record<string, Wait>> = {
  x64: { 0: "read", 19: "read", 45: "read", 47: "read", 275: "read", 7: "poll", 271: "poll", 23: "select", 270: "select", 232: "epoll", 281: "epoll", 441: "epoll" },
  arm64: { 63: "read", 65: "read", 207: "read", 212: "read", 76: "read", 73: "poll", 72: "select", 22: "epoll", 441: "epoll" },
};

const MAX_POLLED = 1024;

/** Whether a process is blocked until `target` (`pipe:[N]`, as /proc names it) has data. Undefined: it cannot be seen. */
export function waitsOn(pid: number, target: string): boolean | undefined {
  const calls = SYSTEM_CALLS[process.arch];
  try {
    return (
      calls &&
      readdirSync(`/proc/${pid}/task`).some((thread) => {
        const [number = "", first, second] = readFileSync(`/proc/${pid}/task/${thread}/syscall`, "latin1").split(" ");
        const awaited = awaitedDescriptors(pid, calls[number], Number(first), Number(second));
        return awaited.some((fd) => attempt(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) === target);
      })
    );
  } catch {
    return attempt(() => readFileSync(`/proc/${pid}/stat`)) ? undefined : false;
  }
}

function awaitedDescriptors(pid: number, wait: Wait | undefined, first: number, second: number): number[] {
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
