import { defineOwnCommand } from "./define.js";

export const parse = defineOwnCommand({
  name: "parse",
  description: "Parse the saved output of a call, whose arguments follow --, from stdin. The tool is not run",
  effects: "read_only",
  args: {
    tool: { type: "positional", required: true, description: "The tool that printed the text" },
    exact: { type: "boolean", description: "The text was saved from the command that parse asks for" },
  },
  output: { cardinality: "single" },
  async run({ args, afterDashes, options, lookup }) {
    const { parseSaved } = await import("./parse-saved.js");
    return { ending: await parseSaved({ tool: args.tool, args: afterDashes, isExact: args.exact, options, lookup }) };
  },
});
