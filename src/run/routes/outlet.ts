import { toWrapError } from "../../errors/error.js";
import type { Plan } from "../../plan/types.js";
import { failure } from "./conclude.js";
import type { Result } from "./types.js";

const SIGPIPE_EXIT_CODE = 141;
/** A call of unknown effects may be changing something, or may never end. It gets this long to finish unread. */
const UNREAD_GRACE_MS = 5000;

/** Writes to a sink that may fail: the reader goes away, or the disk is full. A changing tool then runs on. */
export class Outlet {
  #fault?: NodeJS.ErrnoException;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly plan: Plan,
    private readonly stop: () => void,
  ) {}

  send(write: () => void | Promise<void>): void | Promise<void> {
    if (this.#fault) return;
    try {
      return write()?.catch((error) => this.#fail(error));
    } catch (error) {
      this.#fail(error as Error);
    }
  }

  /** The result, given what became of the output. */
  settle(result: Result, stopped: boolean): Result {
    clearTimeout(this.#timer);
    if (!this.#fault) return result;
    const { error, exitCode, outcome, signal, interrupted } = result;
    if (this.#fault.code !== "EPIPE") return error ? failure(error) : lostOutput(this.plan, this.#fault);
    return stopped
      ? { exitCode: SIGPIPE_EXIT_CODE, interrupted: true }
      : { error, exitCode, outcome, signal, interrupted };
  }

  #fail(error: Error): void {
    this.#fault = error;
    const { effects, command } = this.plan;
    if (effects === "read_only" || (command?.outputKind === "stream" && effects === "unknown")) this.stop();
    else if (effects === "unknown") this.#timer = setTimeout(this.stop, UNREAD_GRACE_MS);
  }
}

/** The tool has run, but its result could not be written. */
export function lostOutput({ effects }: Plan, cause: unknown): Result {
  const error = toWrapError(cause);
  if (effects !== "read_only") error.details = { may_have_applied: true };
  return failure(error);
}
