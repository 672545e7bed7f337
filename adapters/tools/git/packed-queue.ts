import { deflateRawSync, inflateRawSync } from "node:zlib";
import { toBytes, toText } from "../../bytes.js";

const BATCH = 1024;

/** A queue of texts without NUL. Full batches wait compressed, so that a million paths take a few megabytes. */
export class PackedQueue {
  /** The next to leave is last. */
  #leaving: string[] = [];
  #packed: string[] = [];
  #arriving: string[] = [];

  push(...texts: string[]): void {
    if (this.#arriving.push(...texts) < BATCH) return;
    const batch = toBytes(this.#arriving.splice(0).join("\0"));
    this.#packed.push(deflateRawSync(batch, { level: 1 }).toString("latin1"));
  }

  shift(): string | undefined {
    if (this.#leaving.length === 0) {
      const packed = this.#packed.shift();
      this.#leaving = (packed === undefined ? this.#arriving.splice(0) : unpack(packed)).reverse();
    }
    return this.#leaving.pop();
  }
}

const unpack = (packed: string) => toText(inflateRawSync(Buffer.from(packed, "latin1"))).split("\0");
