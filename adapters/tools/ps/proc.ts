import { readFileSync, readlinkSync } from "node:fs";
import { attempt } from "../../../src/support/attempt.js";
import { toText } from "../../bytes.js";
import type { Context } from "../../types.js";

/** A process as ps or pgrep printed it. `command` is there only if the caller asked for arguments. */
export interface Shown {
  id: string;
  name?: string;
  command?: string;
}

export interface Exact {
  name?: string;
  command?: string;
  arguments?: string[];
  environment?: string[];
}

/**
 * procps prints `?` or a space for what it takes to be unprintable, and pads what it prints. The kernel has the
 * bytes themselves. A process that has since ended, or become another program, keeps what was printed.
 */
export function exactText(context: Context, processes: Shown[], withEnvironment = false): Promise<Exact[]> {
  return context.look("process names", () => processes.map((shown) => restore(shown, withEnvironment)));
}

/** When a process started, in clock ticks since boot. */
export const startTicks = (id: string): number => Number(read(id, "stat")?.replace(/.*\) /s, "").split(" ")[19] ?? 0);

/** Values that can be too long for any column of ps. */
export const LONG_VALUES: Record<string, (id: string) => string | undefined> = {
  cgroup: (id) => read(id, "cgroup")?.trimEnd(),
  exe: (id) => attempt(() => toText(readlinkSync(`/proc/${id}/exe`, "buffer"))),
};

function restore({ id, name, command }: Shown, withEnvironment: boolean): Exact {
  const exact: Exact = { name, command };
  const comm = name === undefined ? undefined : read(id, "comm")?.slice(0, -1);
  if (comm !== undefined && agrees(comm, name)) exact.name = comm;
  const words = command === undefined ? undefined : list(id, "cmdline");
  if (!words?.length) return exact;
  const environment = withEnvironment ? list(id, "environ") : undefined;
  if (!agrees([...words, ...(environment ?? [])].join(""), command)) return exact;
  return { ...exact, command: words.join(" "), arguments: words, environment };
}

const printable = (text: string) => text.replace(/[^!->@-~]+/g, "");

/** Even procps stops somewhere in a very long command. */
const agrees = (exact: string, shown = "") => printable(exact).startsWith(printable(shown));

function list(id: string, file: string): string[] | undefined {
  const words = read(id, file)?.split("\0");
  words?.splice(words.at(-1) === "" ? -1 : words.length);
  // A program that sets its own title fills the rest of the space with NULs.
  return words?.slice(1).every((word) => word === "") && words.length > 2 ? words.slice(0, 1) : words;
}

const read = (id: string, file: string) => attempt(() => readExactly(`/proc/${id}/${file}`));

/** Node reads a small file several times faster as UTF-8, which is exact unless it has replaced a byte. */
function readExactly(path: string): string {
  const text = readFileSync(path, "utf8");
  return text.includes("\ufffd") ? toText(readFileSync(path)) : text;
}
