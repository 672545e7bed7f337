import { maskUrls } from "../../../adapters/convert/escapes.js";
import type { WrapError } from "../../errors/error.js";
import { isStructured } from "../../plan/format.js";
import type { Plan } from "../../plan/types.js";
import type { Receiver } from "../process/types.js";

/** How long stderr is kept back, at most: for a verdict on it, and for the rest of a line that a person may be asked. */
const HOLD_MS = 300;
const PROMPT_MS = 20;
const MAX_PENDING_BYTES = 2 ** 20;

/**
 * Why stderr is kept back. `briefly`: it may be a complaint about what the manifest added, or repeat the error that a
 * model is about to read. `to the end`: it is the data that the parser reads.
 */
export type Hold = "briefly" | "to the end" | undefined;

/**
 * Passes a tool's stderr on. Beside a document it goes in whole lines, so that it can be kept out of a record's line,
 * and so that a password in a URL is masked however the tool cuts its writes.
 */
export class StderrRelay {
  /** The bytes that have not been passed on, one character each. */
  #pending = "";
  #hasPassedAny = false;
  #timer?: NodeJS.Timeout;
  readonly #masks: boolean;

  constructor(
    private readonly plan: Plan,
    private readonly receive: Receiver,
    private hold: Hold,
  ) {
    this.#masks = isStructured(plan.format) || plan.audience === "model";
  }

  write = (chunk: Buffer): void | Promise<void> => {
    this.#pending += chunk.toString("latin1");
    const overflows = this.#pending.length > MAX_PENDING_BYTES;
    if (this.hold === "to the end") {
      // The parser has read all of it. Only the end can still matter, as the reason for a failure.
      if (overflows) this.#pending = this.#pending.slice(this.#pending.indexOf("\n", MAX_PENDING_BYTES / 2) + 1);
      return;
    }
    if (overflows) return this.#pass(this.#pending.length);
    this.#timer ??= setTimeout(() => this.#passWhatWaited(), this.plan.attended ? PROMPT_MS : HOLD_MS);
    return this.hold ? undefined : this.passLines();
  };

  /** Passes on all the whole lines that there are. */
  passLines(): void | Promise<void> {
    const end = Math.max(this.#pending.lastIndexOf("\n"), this.#pending.lastIndexOf("\r")) + 1;
    return this.#pass(this.#masks || this.plan.route === "parsed" ? end : this.#pending.length);
  }

  /** The tool has accepted its arguments, so only a model still has a reason to wait. */
  accept(): void {
    if (this.hold === "briefly" && this.plan.audience !== "model") this.hold = undefined;
  }

  /** Drops what is kept back, and says whether that was everything. */
  discard(): boolean {
    clearTimeout(this.#timer);
    this.#pending = "";
    return !this.#hasPassedAny;
  }

  /** Passes on the rest. A model is spared the line that its error repeats. */
  end(error?: WrapError): void | Promise<void> {
    clearTimeout(this.#timer);
    if (error && this.plan.audience === "model") this.#moveInto(error);
    return this.#pass(this.#pending.length);
  }

  /** The indented lines below a message, such as the names of files, belong to it. */
  #moveInto(error: WrapError): void {
    const lines = this.#pending.split(/(?<=\n)/);
    const textOf = (part: string[]) => maskUrls(Buffer.from(part.join(""), "latin1").toString()).trim();
    const start = lines.findIndex((line) => textOf([line]) === error.message);
    if (start < 0) return;
    let end = start + 1;
    while (/^[ \t]+\S/.test(lines[end] ?? "")) end++;
    error.message = textOf(lines.splice(start, end - start));
    this.#pending = lines.join("");
  }

  /** The last word stays if it may be the start of a URL. A person has to see all of a question, though. */
  #passWhatWaited(): void {
    this.#timer = undefined;
    const lastWord = this.#pending.slice(-8192).split(/\s/).at(-1) ?? "";
    const mayBeUrl = this.#masks && (this.plan.attended ? /:\// : /\w/).test(lastWord);
    Promise.resolve(this.#pass(this.#pending.length - (mayBeUrl ? lastWord.length : 0))).catch(() => {});
  }

  #pass(length: number): void | Promise<void> {
    if (length === 0) return;
    const text = this.#pending.slice(0, length);
    this.#pending = this.#pending.slice(length);
    this.#hasPassedAny = true;
    return this.receive(Buffer.from(this.#masks ? maskUrls(text) : text, "latin1"));
  }
}
