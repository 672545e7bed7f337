import { readSync } from "node:fs";
import type { Writable } from "node:stream";
import { attempt } from "../../support/attempt.js";
import { streamKind } from "../process/descriptors.js";
import type { Run } from "../process/types.js";

/**
 * A pipe that the wrapper holds as the tool's stdin. It passes the caller's input on, but not its end: the guard
 * decides whether a tool that wants more gets end-of-file, or has asked a question that nobody will answer.
 */
export class Feed {
  /** Whether the tool has been given anything. */
  fed = false;
  /** Whether the caller has no more to give. */
  dry: boolean;
  flowing = false;

  constructor(
    readonly pipe: Writable,
    private readonly run: Run,
    private readonly closesWhenDry: boolean,
  ) {
    this.dry = run.input === "inherit" ? !["pipe", "file"].includes(streamKind(0)) : !run.input;
  }

  /** `ready`: there is something to read at once, which a tool that only peeks at stdin must find there. */
  flow(ready = false): void {
    if (this.flowing || this.dry) return;
    this.flowing = true;
    const { input } = this.run;
    if (Buffer.isBuffer(input)) {
      this.#pass(input);
      this.#end();
      return;
    }
    const first = Buffer.allocUnsafe(64 * 1024);
    const length = ready ? attempt(() => readSync(0, first)) : undefined;
    if (length) this.#pass(first.subarray(0, length));
    if (length === 0) this.#end();
    else process.stdin.on("data", this.#pass).on("end", this.#end).on("error", this.#end);
    this.pipe.on("drain", () => process.stdin.resume());
  }

  close(): void {
    if (this.flowing && !this.dry) process.stdin.off("data", this.#pass).pause();
    this.pipe.destroy();
  }

  #pass = (chunk: Buffer) => {
    this.fed ||= chunk.length > 0;
    this.run.onInput?.(chunk);
    if (!this.pipe.write(chunk) && this.run.input === "inherit") process.stdin.pause();
  };

  #end = () => {
    this.dry = true;
    this.run.onInput?.(null);
    if (this.closesWhenDry) this.pipe.end();
  };
}
