import type { Raw } from "../../../adapters/types.js";
import { toWrapError } from "../../errors/error.js";
import { changedMember } from "../../parse/changed.js";
import type { LoggedPlan } from "../../plan/types.js";
import { endOf, type Log, readable, SHORT_LOG_BYTES } from "../../render/log.js";
import { matchingNotes } from "../../render/notes.js";
import type { Page } from "../../render/page.js";
import type { Exit } from "../process/types.js";
import { type Conclusion, failure, resultOf } from "./conclude.js";
import { chooseLogEnding, type LogEnding } from "./log-ending.js";
import type { Result } from "./types.js";

/** The room for a log's text in a document. A short log has to fit although JSON escapes make it longer. */
export const TEXT_BYTES = { "last lines": 1000, "all that fits": SHORT_LOG_BYTES * 1.25 };

/** What is left of a build or a test run when its tool has exited. */
export interface Logged {
  exit: Exit;
  conclusion: Conclusion;
  page: Page;
  log: Log;
  /** The raw values that the parser has set beside the records, and those of them that the view shows. */
  envelope: Raw;
  members?: Raw;
  fault?: Error;
}

/** Makes the end of the document of a call with a log. The log's file is named later, if the document is printed. */
export function assembleLog(plan: LoggedPlan, logged: Logged): Result & { showsWholeLog: boolean } {
  const { exit, conclusion, page, log, envelope, members, fault } = logged;
  const ending = chooseLogEnding({
    kind: plan.log.kind,
    succeeded: conclusion.succeeded,
    misread: fault !== undefined,
    mayChange: plan.policy.mayChange,
    isShort: log.size <= SHORT_LOG_BYTES,
  });
  const result = ending.isMismatch ? failure(toWrapError(fault)) : resultOf(conclusion);
  const logText = log.text();
  const text = textMembers(ending, log, logText, envelope.text);
  const showsWholeLog = log.isInMemory && (text.text ?? "") === logText;
  if (page.seen === 0 && result.error && showsWholeLog && [result.error.message, ""].includes(logText)) {
    return { ...result, showsWholeLog };
  }

  const { count, ...paging } = page.closing(!fault && !conclusion.interrupted);
  const hasOwnCounts = Object.keys(plan.view.envelope).length > 0;
  const records = page.seen > 0 || !ending.incomplete ? page.seen : undefined;
  const { changed } = changedMember(plan, { ...conclusion, ...exit, records, reported: envelope.changed });
  const closing = {
    count: hasOwnCounts ? undefined : count,
    ...paging,
    ...members,
    changed: plan.view.name === "brief" ? (changed ?? undefined) : changed,
    ...(showsWholeLog ? {} : matchingNotes(plan.view.notes, logText)),
    ...text,
    incomplete: ending.incomplete || undefined,
    reason: fault && !result.error ? toWrapError(fault).message : undefined,
  };
  const present = Object.entries(closing).filter(([, value]) => value !== undefined);
  return { ...result, showsWholeLog, closing: Object.fromEntries(present) };
}

/** `own` is the text that a parser wants shown, such as a crash that it found inside a machine format. */
function textMembers(ending: LogEnding, log: Log, logText: string, own: unknown) {
  const hasOwn = typeof own === "string" && own.trim() !== "";
  const amount = hasOwn ? "all that fits" : ending.text;
  if (amount === "none") return {};
  const whole = hasOwn ? readable(own) : logText;
  const text = log.hasNoFile ? whole : endOf(whole, TEXT_BYTES[amount]);
  return { text: text || undefined, text_truncated: text !== whole || (!hasOwn && !log.isInMemory) || undefined };
}
