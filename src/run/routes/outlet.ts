import { toWrapError } from "../../errors/error.js";
import type { Plan } from "../../plan/types.js";
import { failure } from "./conclude.js";
import type { Result } from "./types.js";

const SIGPIPE_EXIT_CODE = 141;
/** How long a tool may go on once nobody reads it, where the policy gives it a grace. */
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
    const { single: _single, closing: _closing, ...unprinted } = result;
    const { error } = result;
    if (this.#fault.code !== "EPIPE") return error ? failure(error) : lostOutput(this.plan, this.#fault);
    return stopped ? { exitCode: SIGPIPE_EXIT_CODE, interrupted: true } : unprinted;
  }

  #fail(error: Error): void {
    this.#fault = error;
    const { stopUnread } = this.plan.policy;
    if (stopUnread === "at once") this.stop();
    else if (stopUnread === "after a grace") this.#timer = setTimeout(this.stop, UNREAD_GRACE_MS);
  }
}

/** The tool has run, but its result could not be written. */
export function lostOutput({ policy }: Plan, cause: unknown): Result {
  const error = toWrapError(cause);
  if (policy.mayChange) error.details = { may_have_applied: true };
  return failure(error);
}
