import type { Raw } from "../../../adapters/types.js";
import { toWrapError } from "../../errors/error.js";
import { OUTCOME_EXIT_CODE } from "../../errors/kinds.js";
import { changedMember } from "../../parse/changed.js";
import type { Reader } from "../../parse/reader.js";
import type { ParsedPlan } from "../../plan/types.js";
import { bounded } from "../../render/bounded.js";
import type { Held } from "../../render/held.js";
import { notesMember } from "../../render/notes.js";
import type { Page } from "../../render/page.js";
import { viewConverter } from "../../render/view.js";
import type { Exit } from "../process/types.js";
import { type Conclusion, failure, resultOf } from "./conclude.js";
import { chooseEnding } from "./ending.js";
import type { Result } from "./types.js";

/** What is left of a parsed call when its tool has exited. */
export interface Parsed {
  exit: Exit;
  conclusion: Conclusion;
  page: Page;
  /** The record of a command that gives only one. */
  onlyRecord?: Raw;
  /** A changing command's own output. */
  held?: Held;
  reader: Reader;
  /** The raw values that the parser has set beside the records. */
  envelope(): Promise<Raw>;
  /** The parser has seen all of the output. */
  readAll: boolean;
  /** Some records have been written already. */
  hasSent: boolean;
}

/** Makes a parsed call's document, or the end of it. */
export async function assemble(plan: ParsedPlan, parsed: Parsed): Promise<Result> {
  const { exit, page, held, reader, readAll } = parsed;
  const { envelope, members } = await finishParsing(plan, parsed);
  const conclusion = withOutcome(plan, parsed.conclusion, envelope.outcome);
  const isSingle = plan.command.cardinality === "single";
  // What lies beyond a full page was not asked for, and an empty result has nothing to parse.
  const isExcused = (page.truncated && !held) || (conclusion.rule?.result === "empty" && !isSingle);
  const isPlainText = plan.behaviour.parser?.type === "text";
  const showsAllText = isPlainText && conclusion.succeeded && "text" in plan.view.fields;
  const notes = held && !showsAllText ? notesMember(plan.view, exit.stdout, conclusion.exitCode) : {};
  const hasOnlyRecord = members !== undefined && !isPlainText;
  const ending = chooseEnding({
    succeeded: conclusion.succeeded,
    misread: reader.fault !== undefined && !isExcused,
    isSingle,
    hasRecords: isSingle ? hasOnlyRecord : page.kept > 0 || (plan.view.listed !== true && page.seen > 0),
    changeOutput: held && (parsed.hasSent ? "sent" : "kept"),
  });

  const countedAll = readAll && !(reader.fault && conclusion.succeeded);
  const found = isSingle ? Number(parsed.onlyRecord !== undefined) : page.seen;
  const records = found > 0 || (readAll && !reader.fault) ? found : undefined;
  const changed = changedMember(plan, { ...conclusion, ...exit, records, reported: envelope.changed });
  const result = ending.isMismatch ? failure(toWrapError(reader.fault)) : resultOf(conclusion);
  if (ending.document === "unparsed")
    return {
      ...result,
      isUnparsed: true,
      single: { ...held?.unparsed(plan), ...changed, reason: toWrapError(reader.fault).message },
    };

  const incomplete = ending.incomplete ? { incomplete: true } : {};
  if (ending.document === "none") {
    return notes.notes ? { ...result, single: bounded({ ...changed, ...notes, ...incomplete }, plan) } : result;
  }
  if (isSingle) {
    const wanted = plan.options.fields?.includes("changed") === false ? {} : changed;
    return { ...result, single: bounded({ ...members, ...wanted, ...notes, ...incomplete }, plan) };
  }
  const closing = { ...page.closing(countedAll), ...members, ...changed, ...notes, ...incomplete };
  const isSummary = plan.view.listed !== true && page.kept === 0;
  return isSummary ? { ...result, single: bounded({ ...changed, ...closing }, plan) } : { ...result, closing };
}

/** Waits for the parser's last looks. `members` are the only record, or what stands beside a collection's records. */
async function finishParsing({ command, view }: ParsedPlan, parsed: Parsed): Promise<{ envelope: Raw; members?: Raw }> {
  const { conclusion, page, reader, onlyRecord } = parsed;
  let envelope: Raw = {};
  try {
    envelope = await parsed.envelope();
    if (command.cardinality !== "single")
      return { envelope, members: viewConverter(view.name, view.envelope)(envelope) };
    return { envelope, members: onlyRecord ?? (conclusion.succeeded && !reader.fault ? page.convert({}) : undefined) };
  } catch (error) {
    reader.fail(error);
    return { envelope };
  }
}

/** A parser can find the tool's outcome where no exit code tells it. */
export function withOutcome({ manifest }: ParsedPlan, conclusion: Conclusion, outcome: unknown): Conclusion {
  const isDeclared = typeof outcome === "string" && Object.hasOwn(manifest?.outcomes ?? {}, outcome);
  return conclusion.succeeded && isDeclared ? { ...conclusion, outcome, exitCode: OUTCOME_EXIT_CODE } : conclusion;
}
