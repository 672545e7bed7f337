import { maskUrls } from "../../../adapters/convert/escapes.js";
import type { Raw } from "../../../adapters/types.js";
import type { Plan } from "../../plan/types.js";
import { Held } from "../../render/held.js";
import { execute } from "../../run/execute.js";
import { Tail } from "../../run/process/tail.js";
import type { Io, Result, Sink } from "../../run/routes/types.js";
import { Fitter, fitted, MAX_RESULT_BYTES } from "./fit.js";

export interface ModelResult extends Pick<Result, "error" | "outcome" | "exitCode" | "signal"> {
  /** Beside an error, it is what came before the failure. */
  document?: Raw;
  /** The end of what the tool wrote there, without the line that became the error's message. */
  stderr: string;
}

const STDERR_CHARACTERS = 4000;

/**
 * Carries a plan out and keeps its result in memory. The plan cuts it to a page unless the call has `limit: 0`, and even
 * then it must fit in one message. `followed` is for a stream, where running out of time is no failure.
 */
export async function runBounded(plan: Plan, io: Omit<Io, "sink">, followed: boolean): Promise<ModelResult> {
  const fitter = new Fitter();
  const held = plan.pageBytes ? Held.forDocument(plan) : new Held(MAX_RESULT_BYTES / 2);
  const tail = new Tail();
  const full = new AbortController();
  const stopIfFull = () => {
    if ((fitter.overflowed || held.overflowed) && plan.policy.stopForPage !== "never") full.abort();
  };
  const sink: Sink = {
    records(batch) {
      fitter.add(batch);
      stopIfFull();
    },
    bytes(chunk) {
      held.add(chunk);
      stopIfFull();
    },
    stderr: (chunk) => tail.add(chunk),
  };
  const abort = io.abort ? AbortSignal.any([io.abort, full.signal]) : full.signal;
  const { single, closing, ...ending } = await execute(plan, { ...io, abort, sink });

  const { error } = ending;
  const stopped = Boolean(
    (followed && error?.kind === "timeout") || (full.signal.aborted && error?.details?.cancelled),
  );
  // A model that followed an offset would make its change again.
  const offset = plan.policy.mayRepeat ? (plan.options.offset ?? 0) : undefined;
  let document: Raw | undefined;
  if (single || (plan.route !== "parsed" && (held.size > 0 || stopped || !error))) {
    // A model cannot be handed bytes, so an opaque command's come in a document as an unparsed call's do.
    const whole = withoutBinaryText(single ?? { ...held.unparsed(plan), ...(error && { incomplete: true }) });
    document = stopped ? { ...whole, text_truncated: true } : whole;
  } else if (closing || stopped) document = fitter.collection({ total: null, ...closing }, offset, stopped);
  if (document && stopped) delete document.incomplete;

  const stderr = withoutLine(maskUrls(tail.text()), error?.message).slice(-STDERR_CHARACTERS).toWellFormed();
  return { ...(stopped ? { exitCode: 0 } : ending), stderr, document: document && fitted(document) };
}

/** The run leaves this line out too, but only if it has not passed the line on by the time the tool exits. */
function withoutLine(text: string, message: string | undefined): string {
  const lines = text.split(/(?<=\n)/);
  return lines.filter((line) => line.trim() !== message).join("");
}

/** Bytes that are no text are of use to nobody as escapes. */
function withoutBinaryText(document: Raw): Raw {
  const { parsed, text, text_base64: exact } = document;
  if (parsed !== false || typeof text !== "string" || !text.includes("\0")) return document;
  return { ...document, text: "", binary: true, text_base64: exact ?? Buffer.from(text).toString("base64") };
}
