import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";

/** The official client, connected to a server in the sandbox. Having listed the tools, it validates their results. */
export async function connect({ cwd, env }, args, { command = "clispec-wrap", roots = undefined, ...options } = {}) {
  const client = new Client({ name: "test", version: "1" }, { ...options, capabilities: roots ? { roots: {} } : {} });
  if (roots)
    client.setRequestHandler("roots/list", () => ({ roots: roots.map((path) => ({ uri: pathToFileURL(path).href })) }));
  const transport = new StdioClientTransport({ command, args, cwd, env });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const call = (name, input = {}, settings?) => client.callTool({ name, arguments: input }, settings);
  return { client, transport, tools, call, names: tools.map(({ name }) => name) };
}

export const errorOf = ({ isError, content, structuredContent }) =>
  isError && structuredContent === undefined ? JSON.parse(content[0].text).error : undefined;
