import { closeSync, openSync, readSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Context } from "../types.js";

const BATCH_LENGTH = 500;

/** Where a batch is in the temporary file. */
interface Stored {
  position: number;
  length: number;
}

/**
 * Holds what a tool has announced until its exit tells what came of it. Full batches go to a temporary file that has
 * no name, so memory stays flat however many files the tool works on.
 */
export class Backlog<Item> {
  readonly #batches: (Stored | Item[])[] = [];
  #latest: Item[] = [];
  #file?: number;
  #size = 0;

  push(item: Item): void {
    this.#latest.push(item);
    if (this.#latest.length < BATCH_LENGTH) return;
    this.#batches.push(this.#store(this.#latest));
    this.#latest = [];
  }

  /** Hands over each item in order, and lets the records that `onItem` emits go out between batches. */
  async replay({ flush }: Context, onItem: (item: Item) => void | Promise<void>): Promise<void> {
    for (const batch of [...this.#batches, this.#latest]) {
      for (const item of Array.isArray(batch) ? batch : this.#load(batch)) {
        const pending = onItem(item);
        if (pending) await pending;
      }
      await flush();
    }
  }

  readonly close = (): void => {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  };

  /** A batch stays in memory if it cannot be written, since the tool may just have filled the disk. */
  #store(batch: Item[]): Stored | Item[] {
    try {
      this.#file ??= openNamelessFile();
      const bytes = Buffer.from(JSON.stringify(batch));
      const stored = { position: this.#size, length: bytes.length };
      if (writeSync(this.#file, bytes, 0, stored.length, stored.position) < stored.length) return batch;
      this.#size += stored.length;
      return stored;
    } catch {
      return batch;
    }
  }

  #load({ position, length }: Stored): Item[] {
    const bytes = Buffer.allocUnsafe(length);
    readSync(this.#file as number, bytes, 0, length, position);
    return JSON.parse(bytes.toString());
  }
}

function openNamelessFile(): number {
  const path = join(tmpdir(), `clispec-wrap-${crypto.randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}
