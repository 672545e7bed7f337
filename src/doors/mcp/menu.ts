import { type CallToolResult, ProtocolError, ProtocolErrorCode, type Tool } from "@modelcontextprotocol/server";
import { type JsonSchema, stdoutSchema, UNPARSED_SCHEMA } from "../../describe/output.js";
import { inputSchema } from "../../describe/tools/definitions.js";
import { listTools, unknownTool } from "../../describe/tools/select.js";
import type { ModelTool } from "../../describe/tools/tool.js";
import type { Plan } from "../../plan/types.js";
import type { ModelResult } from "../llm/bounded.js";
import type { Host } from "../llm/plan-call.js";
import { resultTexts, runModelCall } from "../llm/run-call.js";

/** What a server offers. */
export interface Menu {
  list(): Tool[];
  call(name: string, input: unknown, abort: AbortSignal): Promise<CallToolResult>;
}

/** One tool for each command. */
export const fullMenu = (tools: Map<string, ModelTool>, host: Host): Menu => ({
  list: () => listTools(tools, host.options.readOnly).map(describeTool),
  async call(name, input, abort) {
    const tool = tools.get(name);
    if (!tool) throw notOffered(name, [...tools.keys()]);
    return toolResult(await runModelCall(tool, input, host, { abort }));
  },
});

export const notOffered = (name: string, names: string[]) =>
  new ProtocolError(ProtocolErrorCode.InvalidParams, unknownTool(name, names).message);

export const describeTool = (tool: ModelTool): Tool =>
  ({
    name: tool.name,
    description: tool.description,
    inputSchema: inputSchema(tool.parameters),
    outputSchema: outputSchema(tool),
    annotations: annotations(tool.effects),
  }) as Tool;

export const annotations = (effects: Plan["effects"]): Tool["annotations"] => ({
  readOnlyHint: effects === "read_only",
  destructiveHint: effects !== "read_only",
  idempotentHint: effects === "read_only" || effects === "idempotent",
});

/** Any call can come back unparsed, from a tool that is older than its manifest. A stream comes as a collection. */
function outputSchema({ manifest, command }: ModelTool): JsonSchema {
  if (command.outputKind === "opaque") return UNPARSED_SCHEMA;
  const schema = stdoutSchema(manifest, { ...command, outputKind: "data" });
  return schema.anyOf ? schema : { type: "object", anyOf: [schema, UNPARSED_SCHEMA] };
}

/** A failure is text only, since older clients hold structured content to the output schema even then. */
export function toolResult(result: ModelResult): CallToolResult {
  const content = resultTexts(result).map((text) => ({ type: "text" as const, text }));
  return result.error || !result.document
    ? { content, isError: true }
    : { content, structuredContent: result.document };
}
