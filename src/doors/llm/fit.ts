import type { Raw } from "../../../adapters/types.js";
import { cutToFit, sizeOf } from "../../render/fit.js";

/** No result for a model is larger than this as JSON, whatever its `limit` says. */
export const MAX_RESULT_BYTES = 2 ** 20;
/** Left free for what stands beside the records. */
const ENVELOPE_BYTES = 2 ** 14;

/** Keeps the records that fit in one result. */
export class Fitter {
  readonly #items: Raw[] = [];
  #room = MAX_RESULT_BYTES - ENVELOPE_BYTES;
  overflowed = false;

  add = (batch: Raw[]): void => {
    for (const whole of batch) {
      if (this.overflowed) return;
      // A page always has a record, or the next one would begin where this one did.
      const first = this.#items.length === 0;
      const record = first ? cutToFit(whole, this.#room) : whole;
      this.#room -= sizeOf(record) + 1;
      this.overflowed = this.#room < 0 && !first;
      if (!this.overflowed) this.#items.push(record);
    }
  };

  /** `more` says that there may be further records, whatever `closing` says. Without `offset` they cannot be asked for. */
  collection(closing: Raw, offset: number | undefined, more: boolean): Raw {
    const next = offset === undefined ? {} : { next_offset: offset + this.#items.length };
    const cut = more || this.overflowed ? { truncated: true, ...next } : {};
    return { items: this.#items, ...closing, ...cut };
  }
}

/** A document with its long texts and lists cut, if it is too large for one result. */
export function fitted(document: Raw): Raw {
  if (sizeOf(document) <= MAX_RESULT_BYTES) return document;
  return { ...cutToFit(document, MAX_RESULT_BYTES - ENVELOPE_BYTES), text_truncated: true };
}
