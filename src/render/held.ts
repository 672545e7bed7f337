import { toText } from "../../adapters/bytes.js";
import { withExactBytes } from "../../adapters/convert/exact-bytes.js";
import type { Raw } from "../../adapters/types.js";
import type { Plan } from "../plan/types.js";
import { cutsText, cutText, MODEL_LIMITS } from "./limits.js";

/** Output kept back, up to a size. */
export class Held {
  chunks: Buffer[] = [];
  size = 0;

  constructor(private readonly capacity: number) {}

  get overflowed(): boolean {
    return this.size > this.capacity;
  }

  add(chunk: Buffer): void {
    if (!this.overflowed) this.chunks.push(chunk);
    this.size += chunk.length;
  }

  /** The document of a call whose output is not parsed. */
  unparsed(plan: Plan): Raw {
    const whole = toText(Buffer.concat(this.chunks));
    const cut = cutsText(plan) && whole.length > MODEL_LIMITS.text;
    const text = cut ? cutText(whole) : whole;
    return withExactBytes({ parsed: false, text, ...(cut || this.overflowed ? { text_truncated: true } : {}) });
  }
}
