import type { Conversation } from "./conversation.js";

/** Times how long a tool has been waiting without writing anything. */
export class Stillness {
  #since?: number;
  #lastWrite = 0;

  constructor(private readonly talk: Conversation) {}

  /**
   * The milliseconds since the wait was first seen, or -1 at that first look. What the tool wrote just before it blocked
   * may not have been read by then, so nothing is concluded from one look.
   */
  measure(isWaiting: boolean): number {
    const lastWrite = this.talk.lastWrite();
    if (isWaiting && this.#since !== undefined && lastWrite === this.#lastWrite) return Date.now() - this.#since;
    this.#since = isWaiting ? Date.now() : undefined;
    this.#lastWrite = lastWrite;
    return -1;
  }

  reset(): void {
    this.#since = undefined;
  }
}
