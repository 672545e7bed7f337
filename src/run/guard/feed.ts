import type { Writable } from "node:stream";
import { streamKind, takeFromStdin } from "../process/descriptors.js";
import type { Run } from "../process/types.js";

const CHUNK_BYTES = 64 * 1024;
/** A read of less than this may be for an exact amount, as with `head -c`. */
const BUFFERED_READ_BYTES = 1024;

/**
 * A pipe that the wrapper holds as the tool's stdin. It takes from the caller only what the tool asks for, and does not
 * pass the end on: the guard decides whether a tool that wants more gets end-of-file or a refusal.
 */
export class Feed {
  /** How much of the caller's input the tool has been given. */
  passedBytes = 0;
  /** Whether the caller has no more to give. */
  isDry: boolean;
  #isStreaming = false;

  constructor(
    private readonly pipe: Writable,
    private readonly run: Run,
  ) {
    const { input } = run;
    this.isDry = input === "inherit" ? !["pipe", "file"].includes(streamKind(0)) : !input?.length;
  }

  /** Whether input is still on its way into the pipe. */
  get isBusy(): boolean {
    return this.pipe.writableLength > 0;
  }

  /** Passes on what a read of `wanted` bytes would take, and says whether there was any. */
  pull(wanted = CHUNK_BYTES): boolean {
    const { input } = this.run;
    if (this.isDry || this.#isStreaming) return false;
    if (Buffer.isBuffer(input)) {
      this.#pass(input);
      this.#end();
      return true;
    }
    const chunk = wanted === 1 ? takeLine() : takeFromStdin(Math.min(wanted, CHUNK_BYTES));
    if (chunk === null) this.#end();
    if (!chunk?.length) return false;
    this.#pass(chunk);
    if (wanted >= BUFFERED_READ_BYTES && this.passedBytes > CHUNK_BYTES) this.#stream();
    return true;
  }

  answer(line: string): void {
    this.pipe.write(line);
  }

  giveEndOfFile(): void {
    // Closing is enough, and a sandbox may forbid the shutdown that `end` does on a socket.
    this.pipe.write("", () => this.pipe.destroy());
  }

  close(): void {
    if (this.#isStreaming && !this.isDry) process.stdin.off("data", this.#onData).pause();
    this.pipe.destroy();
  }

  /** A tool that reads in bulk gets the rest as fast as it takes it. */
  #stream(): void {
    this.#isStreaming = true;
    process.stdin.on("data", this.#onData).on("end", this.#end).on("error", this.#end).resume();
    this.pipe.on("drain", () => process.stdin.resume());
  }

  #onData = (chunk: Buffer) => {
    if (!this.#pass(chunk)) process.stdin.pause();
  };

  #pass(chunk: Buffer): boolean {
    this.passedBytes += chunk.length;
    this.run.onInput?.(chunk);
    return this.pipe.write(chunk);
  }

  #end = () => {
    this.isDry = true;
    this.run.onInput?.(null);
  };
}

/** A shell's `read` takes one byte at a time, so as to leave what follows the line for the next reader. */
function takeLine(): Buffer | null {
  const bytes: Buffer[] = [];
  for (;;) {
    const byte = takeFromStdin(1);
    if (byte === null && bytes.length === 0) return null;
    if (byte) bytes.push(byte);
    if (!byte?.length || byte[0] === 0x0a || byte[0] === 0 || bytes.length >= CHUNK_BYTES) return Buffer.concat(bytes);
  }
}
