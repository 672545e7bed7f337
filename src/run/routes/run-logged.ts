import { NotForParsing } from "../../../adapters/mismatch.js";
import type { Raw } from "../../../adapters/types.js";
import { Reader } from "../../parse/reader.js";
import { withoutOutcomes } from "../../plan/log.js";
import type { LoggedPlan } from "../../plan/types.js";
import { sizeOf } from "../../render/fit.js";
import { Log, type LogChunk } from "../../render/log.js";
import { Page } from "../../render/page.js";
import { listingTest, viewConverter } from "../../render/view.js";
import { withOutcome } from "./assemble.js";
import { assembleLog, TEXT_BYTES } from "./assemble-log.js";
import { resultOf } from "./conclude.js";
import { createParser } from "./context.js";
import { bytesServeBetter, endingOfBytes } from "./log-ending.js";
import { Outlet } from "./outlet.js";
import { diagnose } from "./probe.js";
import { Progress } from "./progress.js";
import { mayFallBack, wasRejected } from "./rejected.js";
import { runBytes } from "./run-bytes.js";
import { asRulesSeeIt } from "./start.js";
import { startForParser } from "./stdout-question.js";
import type { Io, Result } from "./types.js";

/** Runs a build or a test run. Its records and counts are the result, and its output is kept as a log. */
export async function runLogged(plan: LoggedPlan, io: Io): Promise<Result> {
  const { command, view, pageBytes } = plan;
  const source = plan.behaviour.parser?.source;
  const log = new Log(io.host ? undefined : plan.env);
  const page = new Page({ ...plan, pageBytes: pageBytes && pageBytes - TEXT_BYTES["all that fits"] });
  const outlet = new Outlet(plan, () => running.stop());

  const isFailure = listingTest({ ...view, listed: plan.log.failures }, command.fields);
  let hasFailure = false;
  const emit = (raw: Raw) => {
    page.add(raw);
    hasFailure ||= isFailure(raw);
  };
  // Records wait while the call may yet end in the tool's own text.
  const holdsRecords = plan.log.prefersBytes || mayFallBack(plan);
  let hasSent = false;
  const send = (batch: Raw[]) => {
    if (batch.length === 0) return;
    hasSent = true;
    return outlet.send(() => io.sink.records(batch));
  };
  const flush = async () => (holdsRecords ? undefined : send(page.take()));

  const { parser, envelope: readEnvelope } = await createParser(plan, io, { emit, flush });
  const reader = new Reader(parser, source);
  const receiver = (stream: LogChunk["stream"]) => async (bytes: Buffer) => {
    log.add({ stream, bytes });
    await reader.read(stream, bytes);
    await flush();
  };
  // Bytes that may be passed on have to keep their own streams, unless those lead to the same place.
  const usesOnePipe = source === "merged" && (!plan.log.prefersBytes || io.streamsAreOne?.() === true);
  const progress = new Progress(plan, io, log, outlet);
  const running = startForParser(plan, io, {
    relaysLateOutput: plan.log.prefersBytes && io.ownsStdout,
    givesRecords: plan.log.kind !== "runner",
    stdout: receiver("stdout"),
    stderr: usesOnePipe ? undefined : receiver("stderr"),
  });
  try {
    const exit = asRulesSeeIt(plan, await running.exit.finally(() => progress.close()));
    if (!hasSent && wasRejected(plan, exit, page.seen > 0)) return await runBytes(plan.fallback, io);

    const claimed = await diagnose(plan, io, exit);
    // A parser is ended after an interruption too, so that it gives what it knows so far.
    if (claimed.rule?.result !== "empty") await reader.end({ ...exit, failed: !claimed.succeeded });
    if (plan.policy.mayRepeat && page.seen === 0 && reader.fault instanceof NotForParsing) {
      return await runBytes(plan.fallback, io);
    }

    let envelope: Raw = {};
    let members: Raw | undefined;
    try {
      envelope = await readEnvelope();
      members = viewConverter(view.name, view.envelope)(envelope);
    } catch (error) {
      reader.fail(error);
    }
    const isExplained = hasFailure && envelope.explained !== false;
    const conclusion =
      claimed.outcome && !isExplained
        ? await diagnose({ ...plan, behaviour: withoutOutcomes(plan.behaviour) }, io, exit)
        : withOutcome(plan, claimed, envelope.outcome);
    const fault = reader.fault;
    const { showsWholeLog, ...result } = assembleLog(plan, { exit, conclusion, page, log, envelope, members, fault });
    const records = page.take();
    const summaryBytes = sizeOf([records, result.closing]);
    if (plan.log.prefersBytes && log.isInMemory && bytesServeBetter(plan.log.kind, log, summaryBytes)) {
      await progress.showRest();
      return outlet.settle(endingOfBytes(plan.log.kind, resultOf(conclusion), exit.code), exit.cause === "stopped");
    }
    if (result.closing && !showsWholeLog) Object.assign(result.closing, log.save());
    await send(records);
    return outlet.settle(result, exit.cause === "stopped");
  } finally {
    parser.close?.();
  }
}
