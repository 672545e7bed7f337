import { maskUrls } from "../../../adapters/convert/escapes.js";
import type { LoggedPlan } from "../../plan/types.js";
import { type Log, SHORT_LOG_BYTES } from "../../render/log.js";
import type { Outlet } from "./outlet.js";
import type { Io } from "./types.js";

const LOOK_MS = 1000;

/**
 * Gives the reader something while a call with a log goes on, since it may be a server or may hang. A runner's log is
 * passed on for as long as it is short. After that, and for any other log, one line says where its file is.
 */
export class Progress {
  #timer?: NodeJS.Timeout;
  #writes: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly plan: LoggedPlan,
    private readonly io: Io,
    private readonly log: Log,
    private readonly outlet: Outlet,
  ) {
    // Through the other doors nothing is read before the call has ended.
    if (io.ownsStdout && !io.host) this.#timer = setTimeout(this.#look, plan.log.silentMs).unref();
  }

  /** Stops looking, and waits for what is being written. */
  async close(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#writes;
  }

  /** Passes on what the reader has not seen of the log. It goes to stderr if stdout is sure to have a document. */
  async showRest(): Promise<void> {
    const { sink } = this.io;
    for (const { stream, bytes } of this.log.takeUnshown()) {
      if (!this.plan.log.prefersBytes) await sink.stderr(Buffer.from(maskUrls(bytes.toString("latin1")), "latin1"));
      else if (stream === "stderr") await sink.stderr(bytes);
      else await this.outlet.send(() => sink.bytes(bytes));
    }
  }

  #look = (): void => {
    const { log, plan } = this;
    const isShown = log.size === 0 || (plan.log.kind === "runner" && log.size <= SHORT_LOG_BYTES);
    if (isShown) this.#timer = setTimeout(this.#look, LOOK_MS).unref();
    // The log may have grown long while an earlier write was waiting for its reader.
    const step = () => (isShown ? log.isInMemory && this.showRest() : this.#nameFile());
    this.#writes = this.#writes.then(step).catch(() => {});
  };

  #nameFile(): void | Promise<void> {
    const { full_output: file } = this.log.save();
    if (file) return this.io.sink.stderr(Buffer.from(`clispec-wrap: still running; the log is in ${file}\n`));
  }
}
