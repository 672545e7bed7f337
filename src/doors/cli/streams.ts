import { fstatSync, readdirSync, statSync } from "node:fs";
import { sameFile } from "../../run/process/descriptors.js";
import { readProcess } from "../../run/process/processes.js";
import { attempt } from "../../support/attempt.js";
import { type Channel, stderr, stdout } from "../../support/channel.js";

let areOne: boolean | undefined;

/** Whether this process's stdout and stderr lead to the same place, as they do at a terminal and after `2>&1`. */
export function streamsAreOne(): boolean {
  areOne ??= sameFile(
    attempt(() => fstatSync(1)),
    attempt(() => fstatSync(2)),
  );
  return areOne;
}

/**
 * Whether a shell has sent stderr to a file, as in `2>errors`. A program may collect its shell's stderr in a file too,
 * but then it has that file open itself.
 */
export function stderrIsRedirected(): boolean {
  const file = attempt(() => fstatSync(2));
  if (!file?.isFile() || streamsAreOne()) return false;
  let above = readProcess(readProcess("self")?.parent ?? 0);
  while (above && /^(?:ba|z|da|a|k|mk|fi)?sh$/.test(above.name)) above = readProcess(above.parent);
  const folder = `/proc/${above?.pid}/fd`;
  const isTheFile = (fd: string) =>
    sameFile(
      file,
      attempt(() => statSync(`${folder}/${fd}`)),
    );
  return !attempt(() => readdirSync(folder))?.some(isTheFile);
}

/** Writes a part of a document, which never begins inside a line of the tool's stderr. */
export const printPart = (text: string): void | Promise<void> => (text ? writeApart(stdout, stderr, text) : undefined);

/** Writes to stderr, never inside a record's line. There is nowhere to report a stderr that cannot be written. */
export async function warn(data: string | Buffer, { besideDocument = false } = {}): Promise<void> {
  try {
    await (besideDocument ? writeApart(stderr, stdout, data) : stderr.write(data));
  } catch {}
}

let lastTurn: Promise<unknown> | undefined;

/** Where the two streams are one, they take turns, and each ends the other's open line before it writes. */
function writeApart(own: Channel, other: Channel, data: string | Buffer): void | Promise<void> {
  if (!other.hasWritten || !streamsAreOne()) return own.write(data);
  const turn = Promise.allSettled([lastTurn]).then(async () => {
    await other.write(other.atLineStart ? "" : "\n");
    await own.write(data);
  });
  lastTurn = turn;
  return turn;
}
