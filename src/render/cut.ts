import type { Raw } from "../../adapters/types.js";
import { isObject } from "../support/is-object.js";
import { cutText, MODEL_LIMITS } from "./limits.js";

/** Cuts long text in records for a model, marks it with `<field>_truncated`, and keeps count of what is left. */
export class Cutter {
  cutAny = false;
  size = 0;

  cut(record: Raw): Raw {
    const result: Raw = {};
    for (const [name, value] of Object.entries(record)) {
      this.size += name.length + 4;
      const before = this.#cuts;
      result[name] = this.#shorten(value);
      if (this.#cuts > before && !isObject(value)) result[`${name}_truncated`] = true;
    }
    return result;
  }

  #cuts = 0;

  #shorten(value: unknown): unknown {
    if (isObject(value)) return this.cut(value);
    if (Array.isArray(value)) {
      const limit = this.size + MODEL_LIMITS.page;
      const kept: unknown[] = [];
      for (const item of value) {
        if (this.size > limit) return this.#mark(kept);
        kept.push(this.#shorten(item));
      }
      return kept;
    }
    const length = String(value).length;
    this.size += Math.min(length, MODEL_LIMITS.text) + 2;
    if (typeof value !== "string" || length <= MODEL_LIMITS.text) return value;
    return this.#mark(cutText(value));
  }

  #mark<Value>(value: Value): Value {
    this.#cuts++;
    this.cutAny = true;
    return value;
  }
}
