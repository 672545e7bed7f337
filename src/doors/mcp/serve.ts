import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { name, version } from "../../../package.json";
import type { ModelTool } from "../../describe/tools/tool.js";
import { escapeControls } from "../../render/escape.js";
import type { Ending } from "../../run/routes/types.js";
import { stderr, stdout } from "../../support/channel.js";
import type { Host } from "../llm/plan-call.js";
import { compactMenu } from "./compact.js";
import { fullMenu } from "./menu.js";
import { Transport } from "./transport.js";

const INSTRUCTIONS =
  "Each tool runs a command-line program, with no shell. A collection comes a page at a time: " +
  "while `truncated` is true, pass `next_offset` as `offset`. An error has a `kind`, and often a `hint`.";

/** Serves until the client closes stdin or a signal comes, and then until every running tool has been ended. */
export async function serve(tools: Map<string, ModelTool>, host: Host, compact = false): Promise<Ending> {
  const menu = (compact ? compactMenu : fullMenu)(tools, host);
  const running = new Set<Promise<unknown>>();
  const transport = new Transport();
  const connection = serveStdio(
    () => {
      // The SDK's own registry would compile a validator for every schema before the first answer.
      const mcp = new McpServer({ name, version }, { instructions: INSTRUCTIONS });
      mcp.server.registerCapabilities({ tools: {} });
      mcp.server.setRequestHandler("tools/list", () => ({ tools: menu.list() }));
      mcp.server.setRequestHandler("tools/call", ({ params }, { mcpReq }) => {
        const call = menu.call(params.name, params.arguments ?? {}, mcpReq.signal);
        running.add(call);
        return call.finally(() => running.delete(call));
      });
      return mcp;
    },
    { transport, onerror: ({ message }) => void stderr.write(`${name}: ${escapeControls(message)}\n`) },
  );

  const signal = await new Promise<NodeJS.Signals | undefined>((resolve) => {
    transport.whenClosed = () => resolve(undefined);
    for (const fatal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(fatal, resolve);
  });
  await connection.close();
  await Promise.allSettled([...running, stdout.write("")]);
  return { exitCode: 0, signal };
}
