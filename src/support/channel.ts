import { fstatSync, write, writeSync } from "node:fs";
import { attempt } from "./attempt.js";
import { sleep } from "./sleep.js";

/** This much fits in an empty pipe. Beyond it a slow reader must not block timers and signals. */
const UNBLOCKING_BYTES = 32 * 1024;

/** Writes to stdout or stderr, in order. process.stdout costs start-up time, and blocks on a pipe. */
export class Channel {
  /** Whether the last thing written was a whole line. */
  atLineStart = true;
  #written = 0;
  #isFile?: boolean;
  #queue?: Promise<void>;

  constructor(private readonly fd: number) {}

  get hasWritten(): boolean {
    return this.#written > 0;
  }

  write(data: string | Buffer): void | Promise<void> {
    if (data.length === 0) return this.#queue;
    let bytes = typeof data === "string" ? Buffer.from(data) : data;
    this.atLineStart = bytes[bytes.length - 1] === 10;
    this.#written += bytes.length;
    if (this.#written > UNBLOCKING_BYTES) this.#isFile ??= attempt(() => fstatSync(this.fd).isFile());
    if (!this.#queue && (this.#written <= UNBLOCKING_BYTES || this.#isFile)) {
      try {
        while (bytes.length > 0) bytes = bytes.subarray(writeSync(this.fd, bytes));
        return;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      }
    }
    const queue = Promise.resolve(this.#queue).then(() => this.#writeAll(bytes));
    this.#queue = queue;
    return queue.then(() => {
      if (this.#queue === queue) this.#queue = undefined;
    });
  }

  async #writeAll(bytes: Buffer): Promise<void> {
    for (let at = 0; at < bytes.length; ) {
      const written = await new Promise<number>((resolve, reject) =>
        write(this.fd, bytes, at, (error, count) =>
          error && error.code !== "EAGAIN" ? reject(error) : resolve(count ?? 0),
        ),
      );
      if (written > 0) at += written;
      else await sleep(1);
    }
  }
}

export const stdout = new Channel(1);
export const stderr = new Channel(2);
