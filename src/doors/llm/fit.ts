import type { Raw } from "../../../adapters/types.js";
import { Cutter } from "../../render/cut.js";
import { toJson } from "../../render/json.js";

/** No result for a model is larger than this as JSON, whatever its `limit` says. */
export const MAX_RESULT_BYTES = 2 ** 20;
/** Left free for what stands beside the records. */
const ENVELOPE_BYTES = 2 ** 14;

const sizeOf = (value: unknown) => Buffer.byteLength(toJson(value));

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
      const record = first && sizeOf(whole) > this.#room ? new Cutter().cut(whole) : whole;
      this.#room -= sizeOf(record) + 1;
      this.overflowed = this.#room < 0 && !first;
      if (!this.overflowed) this.#items.push(record);
    }
  };

  /** `more`: there may be further records, whatever `closing` says. */
  collection(closing: Raw, offset: number, more: boolean): Raw {
    const cut = more || this.overflowed ? { truncated: true, next_offset: offset + this.#items.length } : {};
    return { items: this.#items, ...closing, ...cut };
  }
}

/** Cuts a document's long text if it is too large, and as a last resort gives its beginning as unparsed text. */
export function fitted(document: Raw): Raw {
  if (sizeOf(document) <= MAX_RESULT_BYTES) return document;
  const cut = "items" in document ? document : new Cutter().cut(document);
  if (sizeOf(cut) <= MAX_RESULT_BYTES) return cut;
  return new Cutter().cut({ parsed: false, text: toJson(cut), changed: document.changed });
}
