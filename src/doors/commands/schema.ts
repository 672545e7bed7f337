import { toolSchema } from "../../describe/schema.js";
import { requireManifest } from "../../manifest/load/find.js";
import { defineOwnCommand } from "./define.js";

export const schema = defineOwnCommand({
  name: "schema",
  description: "Print a tool's CLI Spec v0.3 schema, or with no tool the wrapper's own",
  effects: "read_only",
  args: {
    tool: { type: "positional", required: false, description: "A tool, or one of the wrapper's commands" },
    command: {
      type: "positional",
      required: false,
      valueHint: "...",
      description: "Only the commands under this path",
    },
  },
  output: { cardinality: "single" },
  async run({ operands, afterDashes, options, lookup }) {
    const [tool, ...path] = [...operands, ...afterDashes];
    const { ownSchema } = await import("./own-schema.js");
    const own = ownSchema(operands);
    const single =
      tool === undefined || own.commands.length > 0
        ? own
        : toolSchema(await requireManifest(tool, lookup), path, "json", options.view);
    return { single, text: `${JSON.stringify(single, null, options.view === "brief" ? 0 : 2)}\n` };
  },
});
