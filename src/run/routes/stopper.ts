import { statSync } from "node:fs";
import { resolve } from "node:path";
import { NotForParsing } from "../../../adapters/mismatch.js";
import type { ParsedPlan } from "../../plan/types.js";
import { attempt } from "../../support/attempt.js";

/** How long a tool may go on past a default page, so that its records can be counted. */
const COUNTING_MS = 1000;
/** After a mismatch, a tool that is about to fail gets this long to say why. */
const MISMATCH_GRACE_MS = 200;

/** Ends a parsed call's tool once the rest of its output is of no use, as far as the plan's policy allows that. */
export class Stopper {
  /** The tool was stopped because its page is full. */
  stoppedForPage = false;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly plan: ParsedPlan,
    private readonly stop: () => void,
  ) {}

  onFullPage(): void {
    const { stopForPage } = this.plan.policy;
    if (stopForPage === "at once") this.#stopForPage();
    if (stopForPage !== "after counting") return;
    this.#timer ??= setTimeout(() => this.#readsANamedPipe() || this.#stopForPage(), COUNTING_MS);
  }

  onFault(fault: Error): void {
    if (this.plan.policy.mayRepeat && fault instanceof NotForParsing) this.stop();
    else if (this.plan.policy.stopForPage !== "never") this.#timer ??= setTimeout(this.stop, MISMATCH_GRACE_MS);
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #stopForPage(): void {
    this.stoppedForPage = true;
    this.stop();
  }

  /** A FIFO or `<(…)` among the arguments has a process behind it, which only a look at the files can show. */
  #readsANamedPipe(): boolean {
    const { call, cwd = "." } = this.plan;
    return call.tokens.some(({ value }) => value && attempt(() => statSync(resolve(cwd, value)).isFIFO()));
  }
}
