import { toText } from "../../../adapters/bytes.js";

const KEPT_BYTES = 64 * 1024;

let clock = 0;

/** The last of what was written to one stream. */
export class Tail {
  #chunks: Buffer[] = [];
  #size = 0;
  #fresh = 0;
  /** Orders tails by their last write. */
  written = 0;
  /** When the last write was read, in epoch milliseconds. */
  writtenAt = 0;

  add(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#size += chunk.length;
    this.#fresh += chunk.length;
    this.written = ++clock;
    this.writtenAt = Date.now();
    while (this.#size - (this.#chunks[0] as Buffer).length >= KEPT_BYTES)
      this.#size -= this.#chunks.shift()?.length ?? 0;
  }

  text(bytes = KEPT_BYTES): string {
    return bytes === 0 ? "" : toText(Buffer.concat(this.#chunks).subarray(-bytes));
  }

  /** The end of what came since `settle`. */
  fresh(): string {
    return this.text(Math.min(this.#fresh, 4096));
  }

  settle(): void {
    this.#fresh = 0;
  }
}
