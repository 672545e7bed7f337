import { toWrapError } from "../../errors/error.js";
import { knownTools, requireManifest } from "../../manifest/load/find.js";
import { findTool } from "../../run/process/find-tool.js";
import { defineOwnCommand } from "./define.js";

export const tools = defineOwnCommand({
  name: "tools",
  description: "List the tools that have a manifest",
  effects: "read_only",
  args: {},
  output: {
    cardinality: "bounded",
    fields: {
      name: { type: "string", description: "The tool" },
      installed: { type: "boolean", description: "Whether it is on PATH" },
      commands: { type: "integer", description: "How many commands its manifest declares" },
      source: { type: "string", description: "The manifest's file, or built-in" },
      description: { type: "string", description: "What the tool does" },
    },
  },
  async run({ lookup, env }) {
    const items = [];
    let error: unknown;
    for (const name of await knownTools(lookup)) {
      try {
        const { commands, source, description, executable = name } = await requireManifest(name, lookup);
        items.push({
          name,
          installed: findTool(executable, env) !== undefined,
          commands: commands.length,
          source,
          description,
        });
      } catch (broken) {
        error ??= broken;
      }
    }
    return { items, error: error ? toWrapError(error) : undefined };
  },
});
