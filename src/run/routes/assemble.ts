import { recordConverter } from "../../../adapters/convert/record.js";
import type { Raw } from "../../../adapters/types.js";
import { toWrapError } from "../../errors/error.js";
import { OUTCOME_EXIT_CODE } from "../../errors/kinds.js";
import type { Command } from "../../manifest/types.js";
import type { Reader } from "../../parse/reader.js";
import type { Plan } from "../../plan/types.js";
import type { Held } from "../../render/held.js";
import type { Page } from "../../render/page.js";
import type { Exit } from "../process/types.js";
import { changedMember } from "./changed.js";
import { type Conclusion, failure } from "./conclude.js";
import type { Result } from "./types.js";

/** What is left of a parsed call when its tool has exited. */
export interface Parsed {
  exit: Exit;
  conclusion: Conclusion;
  page: Page;
  /** A changing command's own output. */
  held?: Held;
  reader: Reader;
  beside(): Promise<Raw>;
  /** The parser has seen all of the output. */
  whole: boolean;
  /** A fault of the parser does not matter. */
  excused: boolean;
}

/** Makes a parsed call's document, or the end of it. A tool's own failure outranks the output that it spoiled. */
export async function assemble(plan: Plan, parsed: Parsed): Promise<Result> {
  const { conclusion, page, held, reader } = parsed;
  const { good, rule: _rule, ...result } = conclusion;
  const command = plan.command as Command;
  const single = command.cardinality === "single";
  let beside: Raw = {};
  let own: Raw | undefined;
  try {
    beside = await parsed.beside();
    if (single) own = page.take()[0] ?? (good && !reader.fault ? page.convert({}) : undefined);
    else own = recordConverter(command.envelope)(beside);
  } catch (error) {
    reader.fail(error);
  }
  if (good && typeof beside.outcome === "string" && Object.hasOwn(plan.manifest?.outcomes ?? {}, beside.outcome)) {
    Object.assign(result, { outcome: beside.outcome, exitCode: OUTCOME_EXIT_CODE });
  }
  const records = page.seen > 0 || (parsed.whole && !reader.fault) ? page.seen : undefined;
  const changed = changedMember(plan, parsed.exit, conclusion, { records, beside });
  const fault = good && !parsed.excused ? reader.fault : undefined;

  // After a change that succeeded, an error would invite a retry.
  if (fault && held && (single || !held.overflowed))
    return { ...result, single: { ...held.unparsed(plan), ...changed } };
  const ending = fault && !held ? failure(toWrapError(fault)) : result;
  const incomplete = good && !fault ? {} : { incomplete: true };
  if (!single) {
    if (page.kept === 0 && (!good || ending.error)) return ending;
    return { ...ending, closing: { ...page.closing(parsed.whole && !fault), ...own, ...changed, ...incomplete } };
  }
  if (!own || fault || (!good && plan.behaviour.parser?.type === "text")) return ending;
  const wanted = plan.options.fields?.includes("changed") === false ? {} : changed;
  return { ...ending, single: { ...own, ...wanted, ...page.textFlag(), ...incomplete } };
}
