import type { Raw } from "../../../adapters/types.js";
import { findModelTool } from "../../describe/tools/select.js";
import { WrapError } from "../../errors/error.js";
import { isObject } from "../../support/is-object.js";
import type { ModelResult } from "./bounded.js";
import type { Host } from "./plan-call.js";
import { refused, resultTexts, runModelCall } from "./run-call.js";

/** The name and input of a tool call, in any provider's shape. */
export function readToolCall(message: unknown): { name: string; input: unknown } {
  const call = inner(message);
  if (typeof call.name !== "string") {
    throw new WrapError("usage", "expected one tool call, with a name", {
      hint: 'The plainest is {"name": …, "input": {…}}',
    });
  }
  const input = call.input ?? call.arguments ?? call.args ?? "";
  if (typeof input !== "string") return { name: call.name, input };
  return { name: call.name, input: input.trim() === "" ? {} : parseJson(input, `the arguments of ${call.name} are`) };
}

/** Runs a provider's tool call, which must be among `selectors` if there are any. */
export async function runToolCall(
  message: unknown,
  selectors: string[],
  host: Host,
  wiring: Parameters<typeof runModelCall>[3],
): Promise<ModelResult> {
  try {
    const { name, input } = readToolCall(message);
    const tool = await findModelTool(name, selectors, { manifest: host.options.manifest, env: host.env });
    return await runModelCall(tool, input, host, wiring);
  } catch (error) {
    return refused(error);
  }
}

/** The message that answers a tool call, in the shape of the provider that made it. */
export function replyTo(message: unknown, result: ModelResult): Raw {
  const outer = isObject(message) ? message : {};
  const call = inner(message);
  const content = resultTexts(result).join("\n");
  const failed = result.error !== undefined;
  if (outer.type === "function_call") return { type: "function_call_output", call_id: outer.call_id, output: content };
  if (isObject(outer.function)) return { role: "tool", tool_call_id: outer.id, content };
  if (outer.functionCall || "args" in call) {
    return { functionResponse: { id: call.id, name: call.name, response: { [failed ? "error" : "output"]: content } } };
  }
  return { type: "tool_result", tool_use_id: outer.id, content, is_error: failed };
}

export function parseJson(text: string, subject: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new WrapError("usage", `${subject} not JSON: ${(error as Error).message}`);
  }
}

function inner(message: unknown): Raw {
  const outer = isObject(message) ? message : {};
  return [outer.function, outer.functionCall, outer.function_call].find(isObject) ?? outer;
}
