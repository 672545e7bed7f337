import { maskUrls } from "../../adapters/convert/escapes.js";
import type { Raw } from "../../adapters/types.js";
import { execute } from "../call/execute.js";
import { MODEL_LIMITS } from "../call/limits.js";
import type { Io, Result } from "../call/types.js";
import { toWrapError } from "../errors/error.js";
import { toJson } from "../render/json.js";
import { Tail } from "../run/tail.js";
import { Fitter, fitted } from "./fit.js";
import { follows, type Host, planModelCall } from "./plan-call.js";
import type { ModelTool } from "./tool.js";

export interface ModelResult extends Pick<Result, "error" | "outcome" | "exitCode" | "signal"> {
  /** Beside an error, it is what came before the failure. */
  document?: Raw;
  /** The end of what the tool wrote there. */
  stderr: string;
}

const STDERR_CHARACTERS = 4000;

/** Runs a model's call. Every failure comes back in the result, and the result is of a bounded size. */
export async function runModelCall(
  tool: ModelTool,
  input: unknown,
  host: Host,
  wiring: Pick<Io, "abort" | "forwardSignals"> = {},
): Promise<ModelResult> {
  try {
    const { plan, stdin } = await planModelCall(tool, input, host);
    const fitter = new Fitter();
    const tail = new Tail();
    const sink = { records: fitter.add, bytes() {}, stderr: (chunk: Buffer) => tail.add(chunk) };
    const { single, closing, ...ending } = await execute(plan, { ...wiring, input: stdin, sink });

    const stderr = maskUrls(tail.text()).slice(-STDERR_CHARACTERS).toWellFormed();
    const timeIsUp = follows(tool) && ending.error?.kind === "timeout";
    const offset = plan.options.offset ?? 0;
    if (timeIsUp) {
      const { incomplete: _incomplete, ...found } =
        single ?? fitter.collection({ total: null, ...closing }, offset, true);
      return { exitCode: 0, stderr, document: fitted(single ? { ...found, text_truncated: true } : found) };
    }
    const document = single ? withoutBinaryText(single) : closing && fitter.collection(closing, offset, false);
    return { ...ending, stderr, document: document && fitted(document) };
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

/** Bytes that are no text are of use to nobody as escapes. */
function withoutBinaryText(document: Raw): Raw {
  const { parsed, text, text_base64: exact } = document;
  if (parsed !== false || typeof text !== "string" || !text.includes("\0")) return document;
  return { ...document, text: "", binary: true, text_base64: exact ?? Buffer.from(text).toString("base64") };
}
