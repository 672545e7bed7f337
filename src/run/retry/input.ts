import { createHash } from "node:crypto";
import { fstatSync, readSync } from "node:fs";
import { sleep } from "../../support/sleep.js";
import { sharesStdinWithShell } from "../guard/pipe-ends.js";
import { streamKind, takeFromStdin } from "../process/descriptors.js";
import type { Io } from "../routes/types.js";

/** The piped input that a first run was given. `ended`: that was all of it. */
export interface InputMark {
  length: number;
  digest: string;
  ended: boolean;
}

/** How long a repeat's pipe may stay silent: for any input at all, and for the rest of what is expected. */
const QUIET_MS = 50;
const STALLED_MS = 10_000;
const CHUNK_BYTES = 2 ** 20;

export class InputMarker {
  readonly #hash = createHash("sha256");
  #length = 0;
  #ended = false;

  add = (chunk: Buffer | null): void => {
    this.#ended ||= chunk === null;
    this.#length += chunk?.length ?? 0;
    if (chunk) this.#hash.update(chunk);
  };

  mark = (): InputMark => ({ length: this.#length, digest: this.#hash.copy().digest("hex"), ended: this.#ended });
}

/**
 * Marks input that can be read without taking it from the tool: given bytes, or a file. A pipe gives undefined.
 * Only the first `limit` bytes count.
 */
export function markAtRest({ input }: Io, limit = Number.POSITIVE_INFINITY): InputMark | undefined {
  if (input === "inherit" && streamKind(0) === "pipe") return undefined;
  const marker = new InputMarker();
  if (Buffer.isBuffer(input)) marker.add(input.subarray(0, limit));
  else if (input && streamKind(0) === "file" && fstatSync(0).isFile()) {
    const chunk = Buffer.alloc(CHUNK_BYTES);
    for (let at = 0, read = 1; read > 0; at += read) {
      read = readSync(0, chunk, 0, Math.min(CHUNK_BYTES, limit - at), at);
      marker.add(chunk.subarray(0, read));
    }
  }
  marker.add(null);
  return marker.mark();
}

/**
 * Whether a repeat brings the input that the first run got. It takes as much of a pipe as the tool took then.
 * `isKnownToRead` means that the manifest says that the tool reads its stdin.
 */
export async function sameInput(io: Io, first: InputMark, isKnownToRead: boolean): Promise<boolean> {
  if (first.length === 0 && !first.ended) return true;
  const atRest = markAtRest(io, first.ended ? undefined : first.length);
  if (atRest) return atRest.digest === first.digest;
  // A first run without input does not show whether the tool reads any, and this pipe may be that of a shell's loop.
  if (first.length === 0 && !isKnownToRead && sharesStdinWithShell()) return true;
  // One byte more than the first run got shows that this input goes on where that one ended.
  const wanted = first.length + (first.ended ? 1 : 0);
  const piped = await markPipe(wanted, first.length === 0 && !isKnownToRead ? QUIET_MS : STALLED_MS);
  return piped.digest === first.digest;
}

async function markPipe(wanted: number, patienceMs: number): Promise<InputMark> {
  const marker = new InputMarker();
  let heardAt = Date.now();
  for (let left = wanted; left > 0; ) {
    const chunk = takeFromStdin(Math.min(left, CHUNK_BYTES));
    if (chunk === null || (chunk.length === 0 && Date.now() - heardAt > patienceMs)) break;
    marker.add(chunk);
    left -= chunk.length;
    if (chunk.length > 0) heardAt = Date.now();
    else await sleep(1);
  }
  return marker.mark();
}
