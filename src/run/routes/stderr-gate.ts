import type { Receiver } from "../process/types.js";

const LONGEST_HOLD_MS = 300;
const MAX_HELD_BYTES = 2 ** 20;

/** Holds stderr back while it may prove to be no message: the data itself, or a complaint about the wrapper's flags. */
export class StderrGate {
  #held?: Buffer[];
  #size = 0;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly receive: Receiver,
    private readonly holds: "briefly" | "to the end" | undefined,
  ) {
    this.#held = holds ? [] : undefined;
  }

  write(chunk: Buffer): void | Promise<void> {
    if (!this.#held) return this.receive(chunk);
    if (this.holds === "briefly") this.#timer ??= setTimeout(() => this.open(), LONGEST_HOLD_MS);
    this.#held.push(chunk);
    this.#size += chunk.length;
    if (this.#size > MAX_HELD_BYTES) return this.open();
  }

  open(): void | Promise<void> {
    const held = this.#held;
    if (this.discard() && held?.length) return this.receive(Buffer.concat(held));
  }

  /** Drops what is held, and says whether that was everything. */
  discard(): boolean {
    const held = this.#held !== undefined;
    clearTimeout(this.#timer);
    this.#held = undefined;
    return held;
  }
}
