import { WrapError } from "../../errors/error.js";
import { defineOwnCommand } from "./define.js";

export const mcp = defineOwnCommand({
  name: "mcp",
  description: "Serve tools to an MCP client on stdin and stdout",
  effects: "non_idempotent",
  args: {
    tool: { type: "positional", valueHint: "...", description: "A tool, as TOOL or TOOL:COMMAND,COMMAND" },
    compact: { type: "boolean", description: "Offer three tools that list, describe and run the commands" },
  },
  output: { mediaType: "application/x-ndjson" },
  async run({ operands, args, options, env, lookup }) {
    const perCall = options.fields ?? options.offset ?? options.idempotencyKey ?? options.explain;
    if (perCall !== undefined) {
      throw new WrapError(
        "usage",
        "--fields, --offset, --idempotency-key and --explain are for one call, not a server",
      );
    }
    const { selectTools } = await import("../../describe/tools/select.js");
    const tools = await selectTools(operands, lookup, options.readOnly);
    const { serve } = await import("../mcp/serve.js");
    return { ending: await serve(tools, { options, env }, args.compact) };
  },
});
