import { toolSchema } from "../../describe/schema.js";
import { WrapError as CoreError, toWrapError } from "../../errors/error.js";
import { requireManifest } from "../../manifest/load/find.js";
import type * as Api from "./api.js";
import { readSettings, readToolCallSettings } from "./settings.js";

export { wrap } from "./wrap.js";

// The build lists the kinds in the published types. In the source, a kind is any text.
declare module "./api.js" {
  interface ErrorKinds extends Record<string, true> {}
}

export const WrapError: typeof Api.WrapError = CoreError;

export const schema: typeof Api.schema = (tool, given) =>
  withWrapErrors(async () => {
    const { lookup, options } = readSettings(given);
    return asJson(toolSchema(await requireManifest(tool, lookup), [], "json", options.view));
  });

export const toolDefinitions: typeof Api.toolDefinitions = (provider, tools, given) =>
  withWrapErrors(async () => {
    const { lookup, options } = readSettings(given);
    const { defineTools } = await import("../../describe/tools/definitions.js");
    return asJson(await defineTools(provider, tools, lookup, options.readOnly));
  });

export const answerToolCall: typeof Api.answerToolCall = (call, tools, given) =>
  withWrapErrors(async () => {
    // On the command line no selection means every tool. A list that happens to be empty must not.
    if (!tools?.length) throw new CoreError("usage", "answerToolCall needs the tools that the model may use");
    const { replyTo, runToolCall } = await import("../llm/tool-call.js");
    return asJson(replyTo(call, await runToolCall(call, tools, readToolCallSettings(given), { abort: given?.signal })));
  });

const withWrapErrors = <Value>(step: () => Promise<Value>) =>
  step().catch((error) => Promise.reject(toWrapError(error)));

/** A copy without undefined members, which shares nothing with the loaded manifests. */
const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));
