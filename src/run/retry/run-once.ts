import { closeSync, fsyncSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { WrapError } from "../../errors/error.js";
import type { Plan } from "../../plan/types.js";
import { Held, MAX_HELD_BYTES } from "../../render/held.js";
import { attempt } from "../../support/attempt.js";
import { sleep } from "../../support/sleep.js";
import { readProcess } from "../process/processes.js";
import type { Io, Result, Sink } from "../routes/types.js";
import { InputMarker, markAtRest, sameInput } from "./input.js";
import { type Entry, entries, FORMAT, type Header, line, peek, replay, SEAL, storedResult } from "./record.js";
import { claim, digest, recordPath } from "./store.js";

const POLL_MS = 20;

/** Runs a call unless its idempotency key has been used. A repeat waits for the first run and gets its result. */
export async function runOnce(plan: Plan, io: Io, run: (io: Io) => Promise<Result>): Promise<Result> {
  let path = recordPath(plan.options.idempotencyKey as string, plan.untouched.env);
  const call = digest(JSON.stringify([plan.tool, plan.untouched.args, attempt(() => realpathSync(plan.cwd ?? "."))]));
  const owner = { pid: process.pid, started: readProcess(process.pid)?.started };
  const deadline = Date.now() + (plan.options.timeout || Number.POSITIVE_INFINITY) * 1000;
  for (;;) {
    const found = peek(path);
    if (!found) {
      const fd = claim(path, line({ format: FORMAT, call, owner }));
      if (fd !== undefined) return runFirst(plan, io, run, { path, fd });
      if (!peek(path)) await sleep(POLL_MS);
      continue;
    }
    if (found.header?.format !== FORMAT) throw conflict("its record is damaged, or from a later release");
    if (found.header.call !== call) throw conflict("it was used for another call");
    if (found.sealed) {
      const ending = await endingOf(path);
      // A call that stopped at its first confirmation goes on, once, when a repeat brings --yes.
      const confirmed = `${path}.confirmed`;
      const unanswered = ending.result?.error?.kind === "confirmation_required" && !ending.result.interrupted;
      if (!(unanswered && !path.endsWith(".confirmed") && (plan.options.yes || peek(confirmed))))
        return repeat(plan, io, path, ending);
      path = confirmed;
      continue;
    }
    // The owner may have sealed or released the record just before it exited.
    if (!isAlive(found.header) && peek(path)?.sealed === false) throw endedMidway();
    if (Date.now() > deadline || io.abort?.aborted) {
      throw new WrapError("timeout", "the first call with this idempotency key is still running");
    }
    await sleep(POLL_MS);
  }
}

async function runFirst(
  plan: Plan,
  io: Io,
  run: (io: Io) => Promise<Result>,
  { path, fd }: { path: string; fd: number },
) {
  // After a failed write the record stays unsealed, and a repeat is a conflict rather than a second run.
  let intact = true;
  const append = (text: string) => {
    if (intact) intact = attempt(() => writeFileSync(fd, text) ?? true) ?? false;
  };
  const sink: Sink = {
    records(records) {
      append(line({ records }));
      return io.sink.records(records);
    },
    bytes(chunk) {
      append(line({ bytes: chunk.toString("base64") }));
      return io.sink.bytes(chunk);
    },
    stderr(chunk) {
      append(line({ stderr: chunk.toString("base64") }));
      return io.sink.stderr(chunk);
    },
  };
  const readsInput = plan.behaviour.stdin !== "ignored" && !plan.attended;
  const atRest = readsInput ? markAtRest(io) : undefined;
  const piped = new InputMarker();
  try {
    const result = await run({ ...io, sink, ownsStdout: io.ownsStdout && plan.attended, onInput: piped.add });
    if (result.error?.kind === "usage") rmSync(path, { force: true });
    const mark = atRest ?? piped.mark();
    const known = readsInput && (mark.length > 0 || mark.ended || plan.behaviour.stdin === "data");
    append(line({ input: known ? mark : undefined, result: storedResult(result) }) + SEAL);
    attempt(() => fsyncSync(fd));
    return result;
  } catch (error) {
    // Only what stops a tool from starting is thrown, so the key is still unused.
    rmSync(path, { force: true });
    throw error;
  } finally {
    closeSync(fd);
  }
}

async function endingOf(path: string): Promise<Entry> {
  for await (const entry of entries(path)) if (entry.result) return entry;
  throw conflict("its record has no result");
}

async function repeat(plan: Plan, io: Io, path: string, { input, result }: Entry): Promise<Result> {
  if (result?.interrupted) throw endedMidway();
  if (input && !(await sameInput(io, input))) throw conflict("it was used with other piped input");
  if (plan.route !== "parsed" || result?.single || result?.closing) return replay(path, io.sink);
  // The first run gave the tool's text, and this caller expects a document.
  const held = new Held(MAX_HELD_BYTES);
  const replayed = await replay(path, { ...io.sink, bytes: (chunk) => held.add(chunk) });
  return replayed.error && held.size === 0 ? replayed : { ...replayed, single: held.unparsed(plan) };
}

function isAlive({ owner: { pid, started } }: Header): boolean {
  const found = readProcess(pid);
  return started === undefined
    ? attempt(() => process.kill(pid, 0)) === true
    : found?.started === started && found.state !== "Z";
}

const conflict = (why: string, details?: Record<string, unknown>) =>
  new WrapError("conflict", `this idempotency key cannot be used: ${why}`, {
    hint: "Check the state, then use a new key",
    details,
  });

const endedMidway = () => conflict("its first run was ended midway", { may_have_applied: true });
