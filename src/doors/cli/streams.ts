import { fstatSync } from "node:fs";
import { sameFile } from "../../run/process/descriptors.js";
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
