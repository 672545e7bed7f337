import type { Raw } from "../../../adapters/types.js";
import { WrapError } from "../../errors/error.js";
import type { Result } from "./api.js";

/** Passes a call's records to a loop at the loop's own pace, or keeps them if there is none. */
export class Records {
  readonly kept: Raw[] = [];
  onLeave?: () => void;
  #batches: Raw[][] = [];
  #state: "keeping" | "looping" | "left" = "keeping";
  #holds = true;
  #wake?: () => void;
  #resume?: () => void;

  add = (batch: Raw[]): void | Promise<void> => {
    if (this.#state === "keeping") for (const record of batch) this.kept.push(record);
    if (this.#state !== "looping") return;
    this.#batches.push(batch);
    this.#wake?.();
    if (!this.#holds) return;
    const earlier = this.#resume;
    return new Promise((resolve) => {
      this.#resume = () => resolve(earlier?.());
    });
  };

  /** Stops holding the tool back, so that it can be ended while the loop is busy. */
  release = (): void => {
    this.#holds = false;
    this.#resume?.();
  };

  async *iterate(call: Promise<Result>): AsyncGenerator<Raw> {
    if (this.#state !== "keeping") throw new WrapError("usage", "a call's records can be looped over only once");
    this.#state = "looping";
    this.#batches.push(this.kept.splice(0));
    let over = false;
    const ended = Promise.allSettled([call]).then(() => {
      over = true;
      this.#wake?.();
    });
    let finished = false;
    try {
      while (this.#batches.length > 0 || !over) {
        const [batches, resume] = [this.#batches.splice(0), this.#resume];
        this.#resume = undefined;
        resume?.();
        if (batches.length === 0) await new Promise<void>((wake) => (this.#wake = wake));
        for (const batch of batches) yield* batch;
      }
      finished = true;
    } finally {
      this.#state = "left";
      this.release();
      if (!over) this.onLeave?.();
      await ended;
      // Whoever leaves early has what they wanted, but must still hear of a change that failed.
      if (!finished && !this.onLeave) await call;
    }
    const { parsed, items } = await call;
    if (!parsed) throw new WrapError("usage", "this call's output is not parsed, so it has no records to loop over");
    yield* items;
  }
}
