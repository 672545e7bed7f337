const BATCH = 1024;

/** A queue of texts without NUL. They wait joined, since a string of its own costs more than a short text in it. */
export class Backlog {
  /** The next to leave is last. */
  #leaving: string[] = [];
  #joined: string[] = [];
  #arriving: string[] = [];

  push(...texts: string[]): void {
    if (this.#arriving.push(...texts) >= BATCH) this.#joined.push(this.#arriving.splice(0).join("\0"));
  }

  shift(): string | undefined {
    if (this.#leaving.length === 0)
      this.#leaving = (this.#joined.shift()?.split("\0") ?? this.#arriving.splice(0)).reverse();
    return this.#leaving.pop();
  }
}
