import { fileURLToPath } from "node:url";
import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  ProtocolError,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Raw } from "../../../adapters/types.js";
import { attempt } from "../../support/attempt.js";
import type { ModelResult } from "../llm/bounded.js";
import type { Host } from "../llm/plan-call.js";
import { refused, remarksOn, resultTexts, runModelCall } from "../llm/run-call.js";
import type { Menu } from "./menu.js";
import type { Queue } from "./queue.js";

type Request = ServerContext["mcpReq"];

export interface Service {
  menu: Menu;
  host: Host;
  queue: Queue;
  /** What the client declared when it connected. From revision 2026-07-28 on, each request declares it. */
  capabilities?: ClientCapabilities;
}

/** Clients give up on a call after a minute without progress. */
const PROGRESS_SECONDS = 2;

/** Answers one `tools/call`. */
export async function answer(
  { menu, host, queue, capabilities }: Service,
  name: string,
  input: Raw,
  request: Request,
): Promise<CallToolResult | InputRequiredResult> {
  const progress = reportProgress(request);
  try {
    const order = menu.order(name, input);
    if ("document" in order) return toolResult({ document: order.document, exitCode: 0, stderr: "" });

    const declared = ((request.envelope as Raw | undefined)?.[CLIENT_CAPABILITIES_META_KEY] ?? capabilities) as
      | Raw
      | undefined;
    const needsClientRoots = declared?.roots && !host.options.roots && order.tool.effects !== "read_only";
    const clientRoots = needsClientRoots ? rootsIn(request) : [];
    // The SDK asks the client, in the way of either revision, and then hands this request in again.
    if (!clientRoots) return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });

    const run = () => runModelCall(order.tool, order.input, { ...host, clientRoots }, { abort: request.signal });
    return toolResult(await queue.run(order.tool.name, request.signal, run));
  } catch (error) {
    if (error instanceof ProtocolError) throw error;
    return toolResult(refused(error));
  } finally {
    clearInterval(progress);
  }
}

/** The local folders among the client's roots, once it has named them. */
function rootsIn({ inputResponses }: Request): string[] | undefined {
  const response = inputResponse(inputResponses, "roots");
  if (response.kind !== "roots") return undefined;
  return response.roots.flatMap(({ uri }) => attempt(() => fileURLToPath(uri)) ?? []);
}

/** Tells a client that asked for it how many seconds the call has taken, in the queue and running. */
function reportProgress({ _meta, notify }: Request): NodeJS.Timeout | undefined {
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return setInterval(() => {
    progress += PROGRESS_SECONDS;
    const params = { progressToken, progress, message: `${progress} seconds so far` };
    // If the connection has closed, the call is being ended anyway.
    notify({ method: "notifications/progress", params }).catch(() => {});
  }, PROGRESS_SECONDS * 1000);
}

/** Some clients show a model only `structuredContent`, so a warning and an outcome stand there too. */
function toolResult(result: ModelResult): CallToolResult {
  const { error, document } = result;
  const content = resultTexts(result).map((text) => ({ type: "text" as const, text }));
  if (error || !document) return { content, isError: true };
  const remarks = Object.entries(remarksOn(result)).map(([key, value]) => [
    key in document ? `wrap_${key}` : key,
    value,
  ]);
  return { content, structuredContent: { ...document, ...Object.fromEntries(remarks) } };
}
