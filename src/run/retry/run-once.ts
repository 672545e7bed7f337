import { realpathSync, rmSync } from "node:fs";
import { toWrapError, WrapError } from "../../errors/error.js";
import type { Plan } from "../../plan/types.js";
import { Held, MAX_HELD_BYTES } from "../../render/held.js";
import { attempt } from "../../support/attempt.js";
import { sleep } from "../../support/sleep.js";
import { failure } from "../routes/conclude.js";
import type { Io, Result } from "../routes/types.js";
import { InputMarker, markAtRest, sameInput } from "./input.js";
import { isAlive, thisOwner } from "./owner.js";
import { type Entry, entries, FORMAT, type Header, line, peek, replay } from "./record.js";
import { Recorder } from "./recorder.js";
import { claim, digest, recordPath } from "./store.js";

const POLL_MS = 20;

type Runner = (io: Io) => Promise<Result>;

/** Runs a call unless its idempotency key has been used. A repeat waits for the first run and gets its result. */
export async function runOnce(plan: Plan, io: Io, run: Runner): Promise<Result> {
  const firstPath = recordPath(plan.options.idempotencyKey as string, plan.untouched.env);
  const confirmedPath = `${firstPath}.confirmed`;
  const own = headerFor(plan);
  for (let path = firstPath; ; ) {
    const found = peek(path);
    if (!found) {
      const fd = claim(path, line(own));
      if (fd !== undefined) return runFirst(plan, io, run, { path, fd });
    } else if (found.sealed) {
      requireSameCall(found.header, own);
      const ending = await endingOf(path);
      // A call that stopped at its first confirmation goes on, once, when a repeat brings --yes.
      const wasUnconfirmed = ending.result?.error?.kind === "confirmation_required" && !ending.result.interrupted;
      const goesOn = wasUnconfirmed && path === firstPath && (plan.options.yes || peek(confirmedPath));
      if (!goesOn) return repeat(plan, io, path, ending);
      path = confirmedPath;
      continue;
    } else {
      const { owner } = requireSameCall(found.header, own);
      // The owner may have sealed or released the record just before it exited, and another may have claimed it since.
      if (!isAlive(owner, path) && JSON.stringify(peek(path)) === JSON.stringify(found)) throw endedMidway();
    }
    if (Date.now() > (plan.deadline ?? Number.POSITIVE_INFINITY) || io.abort?.aborted) {
      throw new WrapError("timeout", "the first call with this idempotency key is still running");
    }
    await sleep(POLL_MS);
  }
}

function headerFor({ tool, leadingArgs, untouched, cwd, behaviour }: Plan): Header {
  const call = [tool, [...leadingArgs, ...untouched.args], attempt(() => realpathSync(cwd ?? "."))];
  const names = [...new Set(behaviour.target_env)].filter((name) => untouched.env[name] !== undefined).sort();
  const target = names.map((name) => [name, untouched.env[name]]);
  return {
    format: FORMAT,
    call: digest(JSON.stringify(call)),
    target: digest(JSON.stringify(target)),
    owner: thisOwner(),
  };
}

function requireSameCall(stored: Header | undefined, own: Header): Header {
  if (stored?.format !== FORMAT) throw conflict("its record is damaged, or from a later release");
  if (stored.call !== own.call) throw conflict("it was used for another call");
  if ((stored.target ?? own.target) !== own.target) {
    throw conflict("it was used with other values of the variables that choose the target");
  }
  return stored;
}

async function runFirst(plan: Plan, io: Io, run: Runner, { path, fd }: { path: string; fd: number }): Promise<Result> {
  const recorder = new Recorder(fd);
  const piped = new InputMarker();
  let hasStarted = false;
  let nothingDone = false;
  try {
    const mayRead = plan.behaviour.stdin !== "ignored" && !plan.attended;
    const atRest = mayRead ? markAtRest(io) : undefined;
    const result = await run({
      ...io,
      sink: recorder.copying(io.sink),
      onInput: piped.add,
      onStart: () => {
        hasStarted = true;
      },
    });
    nothingDone = result.nothingDone === true;
    const input = atRest ?? piped.mark();
    const wasRead = mayRead && (input.length > 0 || input.ended);
    if (hasStarted && !nothingDone) recorder.seal(result, wasRead ? input : undefined);
    return result;
  } catch (error) {
    if (hasStarted) recorder.seal({ ...failure(toWrapError(error)), interrupted: true }, undefined);
    throw error;
  } finally {
    recorder.close();
    // Only proof that nothing was done frees the key.
    if (!hasStarted || nothingDone) rmSync(path, { force: true });
  }
}

async function endingOf(path: string): Promise<Entry> {
  for await (const entry of entries(path)) if (entry.result) return entry;
  throw conflict("its record has no result");
}

async function repeat(plan: Plan, io: Io, path: string, { input, result }: Entry): Promise<Result> {
  if (result?.interrupted) throw endedMidway();
  const isKnownToRead = plan.behaviour.stdin === "data";
  if (input && !(await sameInput(io, input, isKnownToRead))) throw conflict("it was used with other piped input");
  if (plan.route !== "parsed" || result?.single || result?.closing) return replay(path, io.sink);
  // The first run gave the tool's text, and this caller expects a document.
  const held = new Held(MAX_HELD_BYTES);
  const replayed = await replay(path, { ...io.sink, bytes: (chunk) => held.add(chunk) });
  return replayed.error && held.size === 0 ? replayed : { ...replayed, isUnparsed: true, single: held.unparsed(plan) };
}

const conflict = (why: string, details?: Record<string, unknown>) =>
  new WrapError("conflict", `this idempotency key cannot be used: ${why}`, {
    hint: "Check the state, then use a new key",
    details,
  });

const endedMidway = () => conflict("its first run was ended midway", { may_have_applied: true });
