import { Mismatch, NotForParsing } from "../../../adapters/mismatch.js";
import type { Command } from "../../manifest/types.js";
import { Reader } from "../../parse/reader.js";
import type { Plan } from "../../plan/types.js";
import { Held } from "../../render/held.js";
import { Page } from "../../render/page.js";
import { assemble } from "./assemble.js";
import { conclude } from "./conclude.js";
import { createParser } from "./context.js";
import { Outlet } from "./outlet.js";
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
  const stream = command.outputKind === "stream";
  const readOnly = plan.effects === "read_only";
  const stoppable = !plan.behaviour.run_to_end && (readOnly || (stream && command.effects === "read_only"));
  const repeatable = readOnly && plan.args.some((arg) => !plan.untouched.args.includes(arg));
  const source = plan.behaviour.parser?.source;

  const page = new Page(plan, command);
  const { parser, beside } = await createParser(plan, command, io, (raw) => {
    if (single && page.seen > 0) throw new Mismatch("expected one record, found more");
    page.add(raw);
  });
  const reader = new Reader(parser, source);
  const held = readOnly || stream ? undefined : new Held(HELD_BYTES);
  const stderr = new StderrGate(
    io.sink.stderr,
    source === "stderr" ? "to the end" : repeatable ? "briefly" : undefined,
  );
  const outlet = new Outlet(plan, () => running.stop());
  const pageIsOver = () => stoppable && page.truncated;
  const givenUp = () => readOnly && page.seen === 0 && reader.fault instanceof NotForParsing;
  let timer: NodeJS.Timeout | undefined;

  const sendRecords = () => {
    const batch = page.take();
    if (batch.length > 0) return outlet.send(() => io.sink.records(batch));
  };
  const afterRead = () => {
    if (stream) page.closeIfFull();
    if (page.seen > 0 && source !== "stderr") stderr.open();
    if (pageIsOver() || givenUp()) running.stop();
    else if (stoppable && reader.fault) timer ??= setTimeout(running.stop, MISMATCH_GRACE_MS);
    if (!single && (!held || held.overflowed)) return sendRecords();
  };
  const read = (name: "stdout" | "stderr", chunk: Buffer) => {
    if (pageIsOver()) return;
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
    const { good, rule, error, interrupted } = conclusion;
    const whole = exit.cause !== "stopped" && !pageIsOver() && !interrupted;
    if (whole && rule?.result !== "empty") await reader.end({ ...exit, failed: !good });

    // The installed tool may be older or smaller than the manifest expects.
    const rejected = error?.kind === "usage" && repeatable && page.seen === 0 && stderr.discard();
    if (rejected || givenUp() || (source === "stderr" && good && !reader.fault)) stderr.discard();
    if (rejected || givenUp()) return await runBytes({ ...plan, ...plan.untouched, route: "unparsed" }, io);
    await stderr.open();

    // What lies beyond a full page was not asked for, and an empty result has nothing to parse.
    const excused = pageIsOver() || (rule?.result === "empty" && !single);
    const result = await assemble(plan, { exit, conclusion, page, held, reader, beside, whole, excused });
    if (result.closing) await sendRecords();
    return outlet.settle(result, exit.cause === "stopped");
  } finally {
    clearTimeout(timer);
    parser.close?.();
  }
}
