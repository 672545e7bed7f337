import { toText } from "../../adapters/bytes.js";
import { maskUrls } from "../../adapters/convert/escapes.js";
import { withoutColour } from "../../adapters/parsers/split-lines.js";
import type { Env } from "../../adapters/types.js";
import { sizeOf } from "./fit.js";
import { FullOutput } from "./full-output.js";

/** A log up to this size is short, and is shown whole if it is shown at all. */
export const SHORT_LOG_BYTES = 4000;
/** This much of a log's end stays in memory. A log goes to its file when it outgrows that, or when the file is named. */
const KEPT_BYTES = 64 * 1024;

export interface LogChunk {
  stream: "stdout" | "stderr";
  bytes: Buffer;
}

/** All that a build or a test run has written, in the order of its arrival. */
export class Log {
  size = 0;
  /** How many bytes from the start the reader has been given as they are. */
  shown = 0;
  #chunks: LogChunk[] = [];
  #keptSize = 0;
  #shownChunks = 0;
  #file?: FullOutput;
  /** No file could be made, so nothing may be forgotten or left out. */
  hasNoFile = false;

  /** Without `env` the log is a saved one that is read again, and needs no file. */
  constructor(private readonly env?: Env) {}

  add(chunk: LogChunk): void {
    this.#chunks.push(chunk);
    this.size += chunk.bytes.length;
    this.#keptSize += chunk.bytes.length;
    this.#file?.append(chunk.bytes);
    if (this.#keptSize <= 2 * KEPT_BYTES) return;
    this.save();
    while (!this.hasNoFile && this.#keptSize - (this.#chunks[0] as LogChunk).bytes.length >= KEPT_BYTES) {
      this.#keptSize -= this.#chunks.shift()?.bytes.length ?? 0;
    }
  }

  /** Puts the log in its file, which from then on grows with it, and gives the member that names the file. */
  save(): { full_output?: string } {
    if (this.env && !this.#file && !this.hasNoFile) {
      this.#file = FullOutput.create(this.env, this.#kept());
      this.hasNoFile = !this.#file;
    }
    return this.#file?.member() ?? {};
  }

  /** What the reader has not been given yet. Only for a log that is still whole in memory. */
  takeUnshown(): LogChunk[] {
    const chunks = this.#chunks.slice(this.#shownChunks);
    this.#shownChunks = this.#chunks.length;
    this.shown = this.size;
    return chunks;
  }

  get isInMemory(): boolean {
    return this.#keptSize === this.size;
  }

  /** The end of the log that is in memory, as a person would see it. */
  text(): string {
    return readable(toText(this.#kept()));
  }

  #kept(): Buffer {
    return Buffer.concat(this.#chunks.map(({ bytes }) => bytes));
  }
}

/** Text without its colours, its passwords, and the progress bars that a carriage return has overwritten. */
export function readable(text: string): string {
  const lines = withoutColour(text).split("\n");
  const lastDrawn = lines.map((line) => line.split("\r").findLast((state) => state !== "") ?? "");
  return maskUrls(lastDrawn.join("\n")).replace(/^\n+/, "").trimEnd().toWellFormed();
}

/** The last whole lines of a text that take at most `room` bytes as JSON, or the end of its last line. */
export function endOf(text: string, room: number): string {
  let end = text.slice(-room);
  while (sizeOf(end) > room) end = end.slice(Math.ceil(end.length / 20));
  if (end.length === text.length) return text;
  const firstBreak = end.indexOf("\n");
  return end.slice(firstBreak < end.length / 2 ? firstBreak + 1 : 0).toWellFormed();
}
