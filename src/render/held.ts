import { toText } from "../../adapters/bytes.js";
import { withExactBytes } from "../../adapters/convert/exact-bytes.js";
import type { Raw } from "../../adapters/types.js";
import { type Bounds, bounded } from "./bounded.js";

/** The limit on output that has to be held whole to be put in a document. */
export const MAX_HELD_BYTES = 64 * 2 ** 20;

/** A tool's stdout, kept in memory up to a size. */
export class Held {
  chunks: Buffer[] = [];
  size = 0;

  constructor(private readonly capacity: number) {}

  /** Holds as much as a document needs: a page, if the rest can be asked for again, and otherwise all that it can. */
  static forDocument = ({ pageBytes, policy }: Bounds): Held =>
    new Held((policy.mayRepeat && pageBytes) || MAX_HELD_BYTES);

  get overflowed(): boolean {
    return this.size > this.capacity;
  }

  add(chunk: Buffer): void {
    if (!this.overflowed) this.chunks.push(chunk);
    this.size += chunk.length;
  }

  /** The document of a call whose output is not parsed. */
  unparsed(bounds: Bounds): Raw {
    const bytes = Buffer.concat(this.chunks);
    const lost = bytes.length < this.size ? { text_truncated: true } : {};
    return bounded(withExactBytes({ parsed: false, text: toText(bytes), ...lost }), bounds, bytes);
  }
}
