import { fstatSync, lstatSync, readdirSync, readSync, type Stats, statSync } from "node:fs";
import { isatty } from "node:tty";
import { attempt } from "../../support/attempt.js";

export type StreamKind = "null" | "terminal" | "pipe" | "file";

/** Node marks the descriptors below this close-on-exec, so those have to be named to a child. Higher ones pass. */
const LOW_DESCRIPTORS = 32;

let inherited: number[] | undefined;

/**
 * The descriptors above 2 that this process was given, such as those of `<(...)`. Node's own are event sources,
 * which have no file type, and pipes of which it holds both ends. Ask before anything else is opened.
 */
export function inheritedDescriptors(): number[] {
  if (inherited) return inherited;
  const listed = attempt(() => readdirSync("/proc/self/fd").map(Number));
  const open = (listed ?? [...Array(LOW_DESCRIPTORS).keys()]).filter((fd) => fd > 2);
  const typed = open.flatMap((fd) => {
    const stats = attempt(() => fstatSync(fd));
    return stats && stats.mode & 0o170000 ? [{ fd, stats }] : [];
  });
  // Only /proc shows which end a descriptor is. Without it, any two on one pipe are taken for its two ends.
  const direction = (fd: number) => (listed ? lstatSync(`/proc/self/fd/${fd}`).mode : fd);
  const hasOtherEnd = (fd: number, stats: Stats) =>
    typed.some((other) => other.fd !== fd && sameFile(other.stats, stats) && direction(other.fd) !== direction(fd));
  inherited = typed.filter(({ fd, stats }) => !(stats.isFIFO() && hasOtherEnd(fd, stats))).map(({ fd }) => fd);
  return inherited;
}

export function streamKind(fd: number): StreamKind {
  const stats = attempt(() => fstatSync(fd));
  if (!stats) return "null";
  if (stats.isFIFO() || stats.isSocket()) return "pipe";
  if (!stats.isCharacterDevice()) return "file";
  if (stats.rdev === attempt(() => statSync("/dev/null").rdev)) return "null";
  return isatty(fd) ? "terminal" : "file";
}

export const sameFile = (a: Stats | undefined, b: Stats | undefined): boolean =>
  a !== undefined && a.ino === b?.ino && a.dev === b.dev;

/** Up to `length` bytes that stdin has ready, and no more: an empty buffer if it has none yet, and null at its end. */
export function takeFromStdin(length: number): Buffer | null {
  // Node makes a pipe non-blocking when it creates this stream, and undoes that at exit.
  process.stdin.pause();
  const bytes = Buffer.allocUnsafe(length);
  try {
    const count = readSync(0, bytes);
    return count === 0 ? null : bytes.subarray(0, count);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EAGAIN" ? Buffer.alloc(0) : null;
  }
}

/** The entries after stderr with which `spawn` hands the inherited descriptors on. */
export function passedDescriptors(): ("ignore" | number)[] {
  const low = inheritedDescriptors().filter((fd) => fd < LOW_DESCRIPTORS);
  return Array.from({ length: Math.max(2, ...low) - 2 }, (_, at) => (low.includes(at + 3) ? at + 3 : "ignore"));
}
