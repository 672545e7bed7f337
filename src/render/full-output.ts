import { appendFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Env } from "../../adapters/types.js";
import { succeeds } from "../support/attempt.js";

/**
 * A private file for all of a result that a model's page cuts, and that cannot be asked for again. It is in the
 * temporary folder, because that is the one which an agent's sandbox leaves writable.
 */
export class FullOutput {
  /** False once a write has failed. The file is then not worth naming. */
  #whole = true;

  private constructor(private readonly path: string) {}

  /** Undefined where no file can be made. The caller must then give the whole result in place of a page. */
  static create(env: Env, content: string | Buffer): FullOutput | undefined {
    const path = resolve(env.TMPDIR || "/tmp", `clispec-wrap-${Math.random().toString(36).slice(2, 10)}`);
    return succeeds(() => writeFileSync(path, content, { flag: "wx", mode: 0o600 })) ? new FullOutput(path) : undefined;
  }

  append(content: string | Buffer): void {
    this.#whole &&= succeeds(() => appendFileSync(this.path, content));
  }

  /** The member that names the file in a document. */
  member(): { full_output?: string } {
    return this.#whole ? { full_output: this.path } : {};
  }
}
