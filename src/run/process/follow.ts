import { spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { sleep } from "../../support/sleep.js";
import { heldDescriptors } from "./terminal.js";
import type { Receiver } from "./types.js";

const LINGER_MS = 40;
/** More than a pipe can hold, so whatever comes after it was not written by the tool that has exited. */
const MAX_AFTER_EXIT = 2 * 2 ** 20;

/**
 * Hands a stream's chunks over, no faster than the receiver takes them. Once the tool has exited, the stream is read
 * to its end or, if a background child keeps it open, until it is empty.
 */
export function follow(stream: Readable, receive: Receiver, exited: Promise<unknown>): Promise<void> {
  return new Promise((resolve, reject) => {
    let busy: Promise<void> | undefined;
    let waits = 0;
    // An empty stream may have ended before anybody listened.
    let ended = stream.destroyed;
    let allowance = Number.POSITIVE_INFINITY;
    const pump = () => {
      while (!busy && allowance > 0) {
        const chunk: Buffer | null = stream.read();
        if (!chunk) break;
        allowance -= chunk.length;
        busy = receive(chunk)?.then(() => {
          busy = undefined;
          waits++;
          pump();
        }, reject);
      }
      if (ended && !busy) resolve();
    };
    const end = () => {
      ended = true;
      pump();
    };
    stream
      .on("readable", pump)
      .on("end", end)
      .on("error", (error) => {
        reject(error);
        end();
      });
    pump();

    exited.then(async () => {
      allowance = MAX_AFTER_EXIT;
      for (let seen = -1; !ended && (busy || seen !== waits); ) {
        await busy;
        seen = waits;
        await new Promise(setImmediate);
        if (!ended) await sleep(LINGER_MS);
        await new Promise(setImmediate);
      }
      if (ended) return;
      stream.off("readable", pump);
      keepDraining(stream);
      resolve();
    }, reject);
  });
}

/** A background child must not die of a closed pipe when the wrapper has gone. */
function keepDraining(stream: Readable): void {
  const closing = heldDescriptors().map((fd) => `${fd}>&-`);
  const script = `exec cat ${closing.join(" ")}`;
  const drain = spawn("/bin/bash", ["-pc", script], {
    stdio: [stream, "ignore", "ignore"],
    detached: true,
    cwd: "/",
    env: {},
  });
  drain.on("error", () => {}).unref();
  stream.destroy();
}
