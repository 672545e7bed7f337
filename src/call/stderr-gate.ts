import type { Receiver } from "../run/types.js";

const LONGEST_HOLD_MS = 300;
const MAX_HELD_CHUNKS = 64;

/** Holds stderr back briefly, so that the complaint of a tool that is run again in another way is never shown. */
export class StderrGate {
  #held?: Buffer[];
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly receive: Receiver,
    holds: boolean,
  ) {
    this.#held = holds ? [] : undefined;
  }

  write(chunk: Buffer): void | Promise<void> {
    if (!this.#held) return this.receive(chunk);
    this.#timer ??= setTimeout(() => this.open(), LONGEST_HOLD_MS);
    if (this.#held.push(chunk) > MAX_HELD_CHUNKS) return this.open();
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
