import { createHash, randomUUID } from "node:crypto";
import { linkSync, mkdirSync, openSync, readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "../../../adapters/types.js";
import { toWrapError, WrapError } from "../../errors/error.js";
import { attempt, succeeds } from "../../support/attempt.js";
import { makePrivateFolder, userFolder } from "../../support/paths.js";

export const LIFETIME_MS = 7 * 24 * 3600 * 1000;
const SWEEP_LOCK_MS = 60_000;

export const digest = (data: string | Buffer): string => createHash("sha256").update(data).digest("hex");

/** The file for a key's record. Records past their lifetime are removed on the way. */
export function recordPath(key: string, env: Env): string {
  const state = userFolder("STATE", env);
  if (!state) throw new WrapError("configuration", "--idempotency-key needs HOME or XDG_STATE_HOME");
  const folder = join(state, "idempotency");
  try {
    makePrivateFolder(folder);
  } catch (error) {
    throw unwritable(error);
  }
  sweep(folder);
  return join(folder, digest(key));
}

/** Creates the record with its first line, unless it exists. A link makes the two one step. */
export function claim(path: string, header: string): number | undefined {
  const draft = `${path}.${randomUUID()}`;
  try {
    writeFileSync(draft, header, { mode: 0o600, flush: true });
    linkSync(draft, path);
    return openSync(path, "a");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return undefined;
    throw unwritable(error);
  } finally {
    attempt(() => rmSync(draft));
  }
}

/** No other folder is tried: a repeat that looked in the usual one would run the change again. */
function unwritable(cause: unknown): WrapError {
  const { kind, message } = toWrapError(cause);
  return new WrapError(kind, `nothing was run, because the idempotency key cannot be recorded: ${message}`, {
    hint: "Set XDG_STATE_HOME to a folder that can be written, the same for every call with the key",
  });
}

/** One sweeper at a time, or a slow one could remove a record that was claimed anew after it looked. */
function sweep(folder: string): void {
  const age = (name: string) => Date.now() - (attempt(() => statSync(join(folder, name)).mtimeMs) ?? Date.now());
  const lock = join(folder, "sweeping");
  const expired = readdirSync(folder).filter((name) => age(name) > LIFETIME_MS);
  if (expired.length === 0) return;
  if (age("sweeping") > SWEEP_LOCK_MS) attempt(() => rmdirSync(lock));
  if (!succeeds(() => mkdirSync(lock))) return;
  for (const name of expired) if (age(name) > LIFETIME_MS) rmSync(join(folder, name), { force: true });
  rmdirSync(lock);
}
