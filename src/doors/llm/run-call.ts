import type { ModelTool } from "../../describe/tools/tool.js";
import { toWrapError } from "../../errors/error.js";
import { toJson } from "../../render/json.js";
import { MODEL_LIMITS } from "../../render/limits.js";
import type { Io } from "../../run/routes/types.js";
import { type ModelResult, runBounded } from "./bounded.js";
import { follows, type Host, planModelCall } from "./plan-call.js";

/** Runs a model's call. Every failure comes back in the result, and the result is of a bounded size. */
export async function runModelCall(
  tool: ModelTool,
  input: unknown,
  host: Host,
  wiring: Pick<Io, "abort" | "forwardSignals"> = {},
): Promise<ModelResult> {
  try {
    const { plan, stdin } = await planModelCall(tool, input, host);
    return await runBounded(plan, { ...wiring, input: stdin }, follows(tool));
  } catch (error) {
    return refused(error);
  }
}

export function refused(thrown: unknown): ModelResult {
  const error = toWrapError(thrown);
  return { error, exitCode: error.exitCode, stderr: "" };
}

/** What a model reads: the error if there is one, the document, and whatever else there is to say. */
export function resultTexts({ error, document, outcome, signal, stderr }: ModelResult): string[] {
  const said = stderr.trim() === "" || error?.message.includes(stderr.trim()) ? undefined : stderr;
  const failure = error && { error: { ...error.toJSON(), message: error.message.slice(0, MODEL_LIMITS.text) } };
  const notes = outcome || signal || said ? { outcome, signal, stderr: said } : undefined;
  return [failure, document, notes].flatMap((part) => (part ? [toJson(part)] : []));
}
