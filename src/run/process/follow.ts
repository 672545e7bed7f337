import { spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { sleep } from "../../support/sleep.js";
import { findBash } from "./supervised.js";
import { closingOf, heldDescriptors } from "./terminal.js";
import type { Receiver } from "./types.js";

const LINGER_MS = 40;
/** More than a pipe can hold, so whatever comes after it was not written by the tool that has exited. */
const MAX_AFTER_EXIT = 2 * 2 ** 20;

/**
 * Hands a stream's chunks over, no faster than the receiver takes them. Once the tool has exited, the stream is read
 * to its end or, if a background child keeps it open, until it is empty. What such a child writes later goes to this
 * process's descriptor `lateOutput`, or nowhere.
 */
export function follow(
  stream: Readable,
  receive: Receiver,
  exited: Promise<unknown>,
  lateOutput?: 1 | 2,
): Promise<void> {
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
      handOver(stream, receive, lateOutput).then(resolve, reject);
    }, reject);
  });
}

/**
 * Leaves the stream to a `cat` that outlives the wrapper, so that a background child does not die of a closed pipe.
 * That waits for its descriptor 3 to close, because what Node has already read must be written first.
 */
async function handOver(stream: Readable, receive: Receiver, lateOutput?: 1 | 2): Promise<void> {
  const closing = closingOf(heldDescriptors().filter((fd) => fd !== 3));
  const shell = (closing && findBash(process.env)) || "/bin/sh";
  const relay = spawn(shell, ["-c", `read -r _ <&3; exec cat 3<&- ${closing}`], {
    stdio: [stream, lateOutput ?? "ignore", "ignore", "pipe"],
    detached: true,
    cwd: "/",
    // With no SHLVL, a bash whose stdin is a socket would read ~/.bashrc.
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}`, SHLVL: "1" },
  });
  relay.on("error", () => {}).unref();
  const rest: Buffer | null = stream.read();
  stream.destroy();
  try {
    if (rest && lateOutput) await receive(rest);
  } finally {
    relay.stdio?.[3]?.destroy();
  }
}
