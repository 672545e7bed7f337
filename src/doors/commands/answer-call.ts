import type { Raw } from "../../../adapters/types.js";
import { explain } from "../../describe/explain.js";
import { findModelTool } from "../../describe/tools/select.js";
import { WrapError } from "../../errors/error.js";
import { resolveFormat } from "../../plan/format.js";
import { formatDocument } from "../../render/formats.js";
import { streamKind } from "../../run/process/descriptors.js";
import { stderr, stdout } from "../../support/channel.js";
import { readLimited } from "../../support/read-limited.js";
import { printEnding } from "../cli/print.js";
import { planModelCall } from "../llm/plan-call.js";
import { parseJson, readToolCall, replyTo, runToolCall } from "../llm/tool-call.js";
import type { Answer, Invocation } from "./define.js";

const MAX_CALL_BYTES = 10 * 2 ** 20;

/** `clispec-wrap call`: the result goes to stdout and an error to stderr, as for any other call. */
export async function answerCall(
  { operands, options, env, lookup }: Omit<Invocation, "args">,
  reply?: boolean,
): Promise<Answer> {
  const message = parseJson(await readStdin(), "the tool call on stdin is");
  const format = resolveFormat(options, { selects: true });
  const print = (document: Raw) => stdout.write(formatDocument(format, document));
  if (options.explain) {
    const { name, input } = readToolCall(message);
    const { plan } = await planModelCall(await findModelTool(name, operands, lookup), input, { options, env });
    await print(explain(plan));
    return { ending: { exitCode: 0 } };
  }
  const result = await runToolCall(message, operands, { options, env }, { forwardSignals: true });
  if (reply && (result.error || !result.signal)) {
    await print(replyTo(message, result));
    return { ending: { exitCode: 0 } };
  }
  await stderr.write(result.stderr);
  if (result.document) await print(result.document);
  return { ending: await printEnding(format, result) };
}

async function readStdin(): Promise<string> {
  if (streamKind(0) === "terminal") throw new WrapError("usage", "call reads a tool call from a pipe or a file");
  const text = await readLimited("-", MAX_CALL_BYTES);
  if (text === undefined) throw new WrapError("usage", "the tool call is larger than the limit of 10 MiB");
  return text;
}
