import { fstatSync, lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { isatty } from "node:tty";
import { attempt } from "../../support/attempt.js";

export type StreamKind = "null" | "terminal" | "pipe" | "file";

let inherited: number[] | undefined;

/**
 * The descriptors above 2 that this process was given, such as those of `<(...)`. Node's own are event sources,
 * which have no file type, and pipes of which it holds both ends. Ask before anything else is opened.
 */
export function inheritedDescriptors(): number[] {
  if (inherited) return inherited;
  const open = (attempt(() => readdirSync("/proc/self/fd")) ?? []).map(Number).filter((fd) => fd > 2);
  const typed = open.flatMap((fd) => {
    const stats = attempt(() => fstatSync(fd));
    return stats && stats.mode & 0o170000 ? [{ fd, stats }] : [];
  });
  const direction = (fd: number) => lstatSync(`/proc/self/fd/${fd}`).mode;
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

/** Node marks the low descriptors close-on-exec, so those have to be named to a child. Higher ones pass by themselves. */
export function passedDescriptors(): ("ignore" | number)[] {
  const low = inheritedDescriptors().filter((fd) => fd < 32);
  return Array.from({ length: Math.max(2, ...low) - 2 }, (_, at) => (low.includes(at + 3) ? at + 3 : "ignore"));
}
