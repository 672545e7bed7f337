import type { PageFormat } from "../../describe/docs/page.js";
import { toJson } from "../../render/json.js";
import { defineOwnCommand } from "./define.js";

const description = "A tool, as TOOL or TOOL:COMMAND,COMMAND";

const provider = {
  type: "positional",
  description:
    "Whose API the definitions are for. gemini is Google's OpenAI-compatible endpoint, and gemini-native its own SDK",
  options: ["claude", "anthropic", "openai", "gemini", "gemini-native", "kimi", "openai-responses"],
} as const;

const llm = defineOwnCommand({
  name: "docgen llm",
  description: "Print tool definitions for a model, as a JSON array with one for each command",
  effects: "read_only",
  args: { provider, tool: { type: "positional", valueHint: "...", description } },
  output: { mediaType: "application/json" },
  async run({ operands: [name = "", ...selectors], options, lookup }) {
    const { defineTools } = await import("../../describe/tools/definitions.js");
    const definitions = await defineTools(name, selectors, lookup, options.readOnly);
    return { text: `[${definitions.map((definition) => `\n${toJson(definition)}`)}\n]\n` };
  },
});

const PAGES = {
  md: ["text/markdown", "Print a tool's reference in Markdown, fit for a system prompt"],
  yaml: ["application/yaml", "Print a tool's schema in YAML"],
  man: ["text/troff", "Print a tool's reference as a man page"],
  rst: ["text/x-rst", "Print a tool's reference in reStructuredText"],
  skill: ["text/markdown", "Print a short SKILL.md that introduces a tool to an agent"],
} as const;

const pages = Object.entries(PAGES).map(([format, [mediaType, summary]]) =>
  defineOwnCommand({
    name: `docgen ${format}`,
    description: summary,
    effects: "read_only",
    args: { tool: { type: "positional", description } },
    output: { mediaType },
    async run({ operands: [tool = ""], options, lookup }) {
      const { writePage } = await import("../../describe/docs/page.js");
      return { text: await writePage(format as PageFormat, tool, lookup, options.readOnly) };
    },
  }),
);

const types = defineOwnCommand({
  name: "docgen types",
  description: "Print TypeScript for the records and the error kinds of tools",
  effects: "read_only",
  args: { tool: { type: "positional", valueHint: "...", description } },
  output: { mediaType: "text/x-typescript" },
  async run({ operands, lookup }) {
    const { toolTypes } = await import("../../describe/docs/record-types.js");
    return { text: await toolTypes(operands, lookup) };
  },
});

export const docgenCommands = [llm, ...pages, types];
