import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { name, version } from "../../../package.json";
import { escapeControls } from "../../render/escape.js";
import type { Ending } from "../../run/routes/types.js";
import { stderr, stdout } from "../../support/channel.js";
import { sleep } from "../../support/sleep.js";
import type { Host } from "../llm/plan-call.js";
import { answer } from "./answer.js";
import type { Menu } from "./menu.js";
import { Queue } from "./queue.js";
import { Transport } from "./transport.js";

const INSTRUCTIONS =
  "Each tool runs a command-line program, with no shell. A result has the usual fields only: name others in `fields`, " +
  'or pass `view: "full"` for all. While `truncated` is true, pass `next_offset` as `offset`. ' +
  "An error has a `kind`, and often a `hint`.";

const LAST_WRITE_MS = 500;

/** Serves until the client closes stdin or a signal comes, and then until every running tool has been ended. */
export async function serve(menu: Menu, host: Host): Promise<Ending> {
  const queue = new Queue();
  const running = new Set<Promise<unknown>>();
  const transport = new Transport();
  const connection = serveStdio(
    () => {
      // The SDK's own registry would compile a validator for every schema before the first answer.
      const mcp = new McpServer({ name, version }, { instructions: INSTRUCTIONS });
      mcp.server.registerCapabilities({ tools: {} });
      mcp.server.setRequestHandler("tools/list", () => ({ tools: menu.listed }));
      mcp.server.setRequestHandler("tools/call", ({ params }, { mcpReq }) => {
        const service = { menu, host, queue, capabilities: mcp.server.getClientCapabilities() };
        const call = answer(service, params.name, params.arguments ?? {}, mcpReq);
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
  await Promise.allSettled(running);
  // After a signal, a client that has stopped reading must not keep the server alive.
  const written = Promise.allSettled([stdout.write("")]);
  await (signal ? Promise.race([written, sleep(LAST_WRITE_MS)]) : written);
  return { exitCode: 0, signal };
}
