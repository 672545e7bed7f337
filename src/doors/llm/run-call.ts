import type { Raw } from "../../../adapters/types.js";
import { isFollowed } from "../../describe/tools/parameters.js";
import type { ModelTool } from "../../describe/tools/tool.js";
import { toWrapError } from "../../errors/error.js";
import { PAGE_BYTES } from "../../plan/audience.js";
import { cutToFit } from "../../render/fit.js";
import { toJson } from "../../render/json.js";
import type { Io } from "../../run/routes/types.js";
import { type ModelResult, runBounded } from "./bounded.js";
import { type Host, planModelCall } from "./plan-call.js";

/** Runs a model's call. Every failure comes back in the result, and the result is of a bounded size. */
export async function runModelCall(
  tool: ModelTool,
  input: unknown,
  host: Host,
  wiring: Pick<Io, "abort" | "forwardSignals"> = {},
): Promise<ModelResult> {
  try {
    const { plan, stdin } = await planModelCall(tool, input, host);
    return await runBounded(plan, { ...wiring, input: stdin }, isFollowed(tool.command));
  } catch (error) {
    return refused(error);
  }
}

export function refused(thrown: unknown): ModelResult {
  const error = toWrapError(thrown);
  return { error, exitCode: error.exitCode, stderr: "" };
}

/** What a model reads: a failure, or what else there is to say, beside the document. Each is one line of JSON. */
export function resultTexts(result: ModelResult): string[] {
  const { error, document } = result;
  const remarks = remarksOn(result);
  // Some clients show only the first text of a failure, so the rest of stderr stands in it too.
  const parts = error
    ? [{ error: cutToFit(error.toJSON(), PAGE_BYTES), ...remarks }, document]
    : [document, Object.keys(remarks).length > 0 ? remarks : undefined];
  return parts.flatMap((part) => (part ? [toJson(part)] : []));
}

/** What a call has to say besides its document and its error. */
export function remarksOn({ outcome, signal, stderr }: ModelResult): Raw {
  return Object.fromEntries(Object.entries({ outcome, signal, stderr }).filter(([, value]) => value?.trim()));
}
