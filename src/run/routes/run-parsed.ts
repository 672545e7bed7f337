import { Mismatch, NotForParsing } from "../../../adapters/mismatch.js";
import type { Raw } from "../../../adapters/types.js";
import { Reader } from "../../parse/reader.js";
import type { ParsedPlan } from "../../plan/types.js";
import { Held } from "../../render/held.js";
import { Page } from "../../render/page.js";
import { assemble } from "./assemble.js";
import { createParser } from "./context.js";
import { Outlet } from "./outlet.js";
import { diagnose } from "./probe.js";
import { mayFallBack, wasRejected } from "./rejected.js";
import { runBytes } from "./run-bytes.js";
import { asRulesSeeIt } from "./start.js";
import { StderrRelay } from "./stderr-relay.js";
import { startForParser } from "./stdout-question.js";
import { Stopper } from "./stopper.js";
import type { Io, Result } from "./types.js";

/** Up to this much of a changing command's output is kept back, in case it has to be given unparsed. */
const HELD_BYTES = 2 ** 20;
const HELD_RECORDS = 20_000;

/** Runs a call through its parser, sending records on as they are found. */
export async function runParsed(plan: ParsedPlan, io: Io): Promise<Result> {
  const { command, policy } = plan;
  const isEndless = command.outputKind === "stream";
  const source = plan.behaviour.parser?.source;
  const stderrIsData = source === "stderr" || source === "merged";

  const page = new Page(plan);
  let onlyRecord: Raw | undefined;
  const keepOnlyRecord = (raw: Raw) => {
    if (onlyRecord) throw new Mismatch("expected one record, found more");
    onlyRecord = page.convert(raw);
  };
  const emit = command.cardinality === "single" ? keepOnlyRecord : (raw: Raw) => page.add(raw);
  const hasRecords = () => page.seen > 0 || onlyRecord !== undefined;

  const { parser, envelope } = await createParser(plan, io, { emit, flush: async () => sendUnlessHeld() });
  const reader = new Reader(parser, source);
  const held = policy.mayChange && !isEndless ? new Held(HELD_BYTES) : undefined;
  const stderr = new StderrRelay(plan, io.sink.stderr, stderrIsData ? "to the end" : "briefly");
  const outlet = new Outlet(plan, () => running.stop());
  const stopper = new Stopper(plan, () => running.stop());

  // Records wait while the call may yet end in the tool's own text.
  const holdsRecords = held !== undefined || mayFallBack(plan);
  let hasSent = false;
  const sendRecords = () => {
    const batch = page.take();
    if (batch.length === 0) return;
    hasSent = true;
    return outlet.send(() => io.sink.records(batch));
  };
  const sendUnlessHeld = () => {
    if (!holdsRecords || held?.overflowed || page.kept > HELD_RECORDS) return sendRecords();
  };
  const afterRead = () => {
    if (isEndless) page.closeIfFull();
    if (hasRecords()) stderr.accept();
    if (page.truncated) stopper.onFullPage();
    else if (reader.fault) stopper.onFault(reader.fault);
    return sendUnlessHeld();
  };
  const read = (stream: "stdout" | "stderr", chunk: Buffer) => {
    if (stopper.stoppedForPage) return;
    const pending = reader.read(stream, chunk);
    return pending ? pending.then(afterRead) : afterRead();
  };
  const isNotForParsing = () => policy.mayRepeat && !hasRecords() && reader.fault instanceof NotForParsing;
  const fallBack = () => {
    stderr.discard();
    return runBytes(plan.fallback, io);
  };

  const readStderr = async (chunk: Buffer) => {
    await stderr.write(chunk);
    await read("stderr", chunk);
  };
  const running = startForParser(plan, io, {
    givesRecords: plan.behaviour.parser?.type !== "text",
    stdout(chunk) {
      held?.add(chunk);
      return source === "merged" ? readStderr(chunk) : read("stdout", chunk);
    },
    stderr: source === "merged" ? undefined : readStderr,
  });
  try {
    const exit = asRulesSeeIt(plan, await running.exit.finally(() => stopper.close()));
    if (!hasSent && wasRejected(plan, exit, hasRecords())) return await fallBack();

    const conclusion = await diagnose(plan, io, exit);
    const { succeeded, rule, interrupted } = conclusion;
    const readAll = exit.cause !== "stopped" && !stopper.stoppedForPage && !interrupted;
    if (readAll && rule?.result !== "empty") await reader.end({ ...exit, failed: !succeeded });
    if (isNotForParsing()) return await fallBack();
    if (stderrIsData && succeeded && !reader.fault) stderr.discard();

    const result = await assemble(plan, {
      exit,
      conclusion,
      page,
      onlyRecord,
      held,
      reader,
      envelope,
      readAll,
      hasSent,
    });
    await stderr.end(result.error);
    if (result.closing) await sendRecords();
    return outlet.settle(result, exit.cause === "stopped");
  } finally {
    parser.close?.();
  }
}
