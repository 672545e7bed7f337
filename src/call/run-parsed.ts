import { recordConverter } from "../../adapters/convert/record.js";
import { Mismatch, NotForParsing } from "../../adapters/mismatch.js";
import type { Raw } from "../../adapters/types.js";
import { toWrapError } from "../errors/error.js";
import type { Command } from "../manifest/types.js";
import type { Plan } from "../plan/types.js";
import { changedMember } from "./changed.js";
import { conclude, failure } from "./conclude.js";
import { createParser } from "./context.js";
import { Held } from "./held.js";
import { Outlet } from "./outlet.js";
import { Page } from "./page.js";
import { Reader } from "./reader.js";
import { runBytes } from "./run-bytes.js";
import { start } from "./start.js";
import { StderrGate } from "./stderr-gate.js";
import type { Io, Result } from "./types.js";

/** Up to this much of a changing command's output is kept back, in case it has to be given unparsed. */
const HELD_BYTES = 2 ** 20;
/** After a mismatch, a tool that is about to fail gets this long to say why. */
const MISMATCH_GRACE_MS = 200;

/** Runs a call through its parser, sending records on as they are found. */
export async function runParsed(plan: Plan, io: Io): Promise<Result> {
  const command = plan.command as Command;
  const single = command.cardinality === "single";
  const readOnly = plan.effects === "read_only";
  const stream = command.outputKind === "stream";
  const stoppable = !plan.behaviour.run_to_end && (readOnly || (stream && command.effects === "read_only"));
  const page = new Page(plan, command);
  const { parser, beside } = await createParser(plan, command, io, (raw) => {
    if (single && page.seen > 0) throw new Mismatch("expected one record, found more");
    page.add(raw);
  });
  const reader = new Reader(parser, plan.behaviour.parser?.source);
  const held = readOnly || stream ? undefined : new Held(HELD_BYTES);
  const altered = plan.args.some((arg) => !plan.untouched.args.includes(arg));
  const parsesStderr = plan.behaviour.parser?.source === "stderr";
  const stderr = new StderrGate(
    io.sink.stderr,
    parsesStderr ? "to the end" : readOnly && altered ? "briefly" : undefined,
  );
  const outlet = new Outlet(plan, () => running.stop());
  let timer: NodeJS.Timeout | undefined;

  const sendRecords = () => {
    const batch = page.take();
    if (batch.length > 0) return outlet.send(() => io.sink.records(batch));
  };
  const afterRead = () => {
    if (stream) page.closeIfFull();
    if (page.seen > 0 && !parsesStderr) stderr.open();
    if (stoppable && page.truncated) running.stop();
    else if (readOnly && reader.fault instanceof NotForParsing) running.stop();
    else if (stoppable && reader.fault) timer ??= setTimeout(running.stop, MISMATCH_GRACE_MS);
    if (!single && (!held || held.overflowed)) return sendRecords();
  };
  const read = (name: "stdout" | "stderr", chunk: Buffer) => {
    if (stoppable && page.truncated) return;
    const pending = reader.read(name, chunk);
    return pending ? pending.then(afterRead) : afterRead();
  };
  const running = start(plan, io, {
    stdout(chunk) {
      held?.add(chunk);
      return read("stdout", chunk);
    },
    async stderr(chunk) {
      await stderr.write(chunk);
      await read("stderr", chunk);
    },
  });

  try {
    const exit = await running.exit;
    const conclusion = conclude(plan, exit);
    const { good, rule, ...result } = conclusion;
    // The installed tool may be older or smaller than the manifest expects.
    const untouched = () => runBytes({ ...plan, ...plan.untouched, route: "unparsed" }, io);
    if (result.error?.kind === "usage" && readOnly && altered && page.seen === 0 && stderr.discard())
      return await untouched();
    const cutShort = exit.cause === "stopped" || (stoppable && page.truncated);
    if (!cutShort && !result.interrupted && rule?.result !== "empty") await reader.end({ ...exit, failed: !good });
    const givenUp = readOnly && page.seen === 0 && reader.fault instanceof NotForParsing;
    if (givenUp || (parsesStderr && good && !reader.fault)) stderr.discard();
    if (givenUp) return await untouched();
    await stderr.open();

    let values: Raw = {};
    let record: Raw | undefined;
    try {
      const raw = await beside();
      values = { ...changedMember(plan, exit, conclusion, { records: page.seen, beside: raw }) };
      if (!single) values = { ...recordConverter(command.envelope)(raw), ...values };
      else record = page.take()[0] ?? (good && !reader.fault ? page.convert({}) : undefined);
    } catch (error) {
      reader.fail(error);
    }

    // What lies beyond a full page was not asked for, and an empty result has nothing to parse.
    const fault =
      good && !(stoppable && page.truncated) && !(rule?.result === "empty" && !single) ? reader.fault : undefined;
    if (fault && held && (single || !held.overflowed)) {
      return outlet.settle({ ...result, single: { ...held.unparsed(plan), changed: values.changed ?? null } }, false);
    }
    const ending = fault && !held ? failure(toWrapError(fault)) : result;
    const incomplete = good && !fault ? {} : { incomplete: true };
    if (single) {
      const wanted = plan.options.fields?.includes("changed") === false ? {} : values;
      const shown = record && !fault && (good || plan.behaviour.parser?.type !== "text");
      return outlet.settle(
        shown ? { ...ending, single: { ...record, ...wanted, ...page.textFlag(), ...incomplete } } : ending,
        false,
      );
    }
    await sendRecords();
    const closing = { ...page.closing(!cutShort && !fault && !result.interrupted), ...values, ...incomplete };
    return outlet.settle(
      page.kept > 0 || (good && !ending.error) ? { ...ending, closing } : ending,
      exit.cause === "stopped",
    );
  } finally {
    clearTimeout(timer);
    parser.close?.();
  }
}
