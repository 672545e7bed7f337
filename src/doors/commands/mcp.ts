import { WrapError } from "../../errors/error.js";
import { defineOwnCommand } from "./define.js";

export const mcp = defineOwnCommand({
  name: "mcp",
  description: "Serve tools to an MCP client on stdin and stdout",
  effects: "non_idempotent",
  args: {
    tool: {
      type: "positional",
      valueHint: "...",
      description:
        "A tool: TOOL lists its everyday commands, TOOL:all every one, and TOOL:COMMAND,COMMAND offers only those",
    },
    compact: { type: "boolean", description: "List only the tools that find, describe and run the commands" },
  },
  explainsItself: true,
  passesOptionsOn: true,
  output: { mediaType: "application/x-ndjson" },
  async run({ operands, args, options, env, lookup }) {
    if ((options.fields ?? options.offset ?? options.idempotencyKey) !== undefined) {
      throw new WrapError("usage", "--fields, --offset and --idempotency-key are for one call, not a server");
    }
    const [{ makeMenu }, { rootsOf }] = await Promise.all([import("../mcp/menu.js"), import("../llm/confine.js")]);
    const roots = rootsOf(options.roots);
    const menu = await makeMenu(operands, lookup, { readOnly: options.readOnly, compact: args.compact });
    if (options.explain) {
      const single = {
        argv: ["clispec-wrap", "mcp", ...(args.compact ? ["--compact"] : []), ...operands],
        command: "mcp",
        effects: menu.listed.every(({ annotations }) => annotations?.readOnlyHint) ? "read_only" : "non_idempotent",
        manifest: null,
        why: "it would serve these tools until stdin ends",
        tools: menu.listed.map(({ name }) => name),
        roots: roots.folders,
      };
      return { single };
    }
    const { serve } = await import("../mcp/serve.js");
    return { ending: await serve(menu, { options, env }) };
  },
});
