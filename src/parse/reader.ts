import { createDecoder } from "../../adapters/bytes.js";
import { Mismatch } from "../../adapters/mismatch.js";
import { checkLength } from "../../adapters/parsers/split.js";
import type { Parser, ToolExit } from "../../adapters/types.js";
import { WrapError } from "../errors/error.js";
import type { ParserSpec } from "../manifest/types.js";

type Stream = "stdout" | "stderr";

/** Gives a parser the output that it reads, as text, and keeps its first fault. `both` is stdout, then stderr. */
export class Reader {
  fault?: Error;
  readonly #decode = { stdout: createDecoder(), stderr: createDecoder() };
  #later = "";
  /** Where merged output comes on two pipes after all: the unfinished last line of each. */
  readonly #open = { stdout: "", stderr: "" };

  constructor(
    private readonly parser: Parser,
    private readonly source: ParserSpec["source"] = "stdout",
  ) {}

  read(stream: Stream, chunk?: Buffer): void | Promise<void> {
    if (stream === "stderr" && this.source === "stdout") return;
    return this.#attempt(() => {
      const text = this.#decode[stream](chunk);
      if (this.source === "merged") return this.parser.write(this.#wholeLines(stream, text, chunk === undefined));
      if (stream === "stderr" && this.source === "both") {
        this.#later += text;
        return checkLength(this.#later.length);
      }
      if (stream === "stderr" || this.source !== "stderr") return this.parser.write(text);
      if (text.trim()) throw new Mismatch("the tool wrote to stdout, where nothing was expected");
    });
  }

  async end(exit: ToolExit): Promise<void> {
    await this.read("stdout");
    await this.read("stderr");
    await this.#attempt(() => this.parser.write(this.#later));
    await this.#attempt(() => this.parser.end(exit));
  }

  #wholeLines(stream: Stream, text: string, isLast: boolean): string {
    const end = isLast ? text.length : Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\0")) + 1;
    const lines = end > 0 || isLast ? this.#open[stream] + text.slice(0, end) : "";
    this.#open[stream] = end > 0 || isLast ? text.slice(end) : this.#open[stream] + text;
    checkLength(this.#open[stream].length);
    return lines;
  }

  #attempt(step: () => void | Promise<void>): void | Promise<void> {
    if (this.fault) return;
    try {
      const pending = step();
      if (pending instanceof Promise) return pending.catch((error) => this.fail(error));
    } catch (error) {
      this.fail(error);
    }
  }

  /** A user's module says "I do not understand this" by throwing anything. */
  fail(error: unknown): void {
    const known = error instanceof Mismatch || error instanceof WrapError;
    this.fault ??= known ? error : new Mismatch(error instanceof Error ? error.message : String(error));
  }
}
