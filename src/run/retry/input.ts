import { createHash } from "node:crypto";
import { fstatSync, readSync } from "node:fs";
import { streamKind } from "../process/descriptors.js";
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

/** Input that can be read without taking it from the tool: given bytes, or a file. A pipe gives undefined. */
export function markAtRest({ input }: Io): InputMark | undefined {
  if (input === "inherit" && streamKind(0) === "pipe") return undefined;
  const marker = new InputMarker();
  if (Buffer.isBuffer(input)) marker.add(input);
  else if (input && streamKind(0) === "file" && fstatSync(0).isFile()) {
    const chunk = Buffer.alloc(2 ** 20);
    for (let at = 0, read = 1; read > 0; at += read) {
      read = readSync(0, chunk, 0, chunk.length, at);
      marker.add(chunk.subarray(0, read));
    }
  }
  marker.add(null);
  return marker.mark();
}

/** Whether a repeat brings the input that the first run got. */
export async function sameInput(io: Io, first: InputMark): Promise<boolean> {
  const own = markAtRest(io) ?? (await markPipe(first));
  return own.digest === first.digest;
}

function markPipe(first: InputMark): Promise<InputMark> {
  const marker = new InputMarker();
  // Of input that the first run did not read to its end, only as much is compared.
  const wanted = first.ended || first.length === 0 ? Number.POSITIVE_INFINITY : first.length;
  return new Promise((resolve) => {
    let length = 0;
    const done = () => {
      clearTimeout(timer);
      process.stdin.off("data", onData).pause();
      resolve(marker.mark());
    };
    const onData = (chunk: Buffer) => {
      marker.add(chunk.subarray(0, wanted - length));
      length += chunk.length;
      if (length >= wanted || length > first.length) done();
      else timer.refresh();
    };
    const timer = setTimeout(done, first.length === 0 && !first.ended ? QUIET_MS : STALLED_MS);
    process.stdin.on("data", onData).on("end", done).on("error", done);
  });
}
