import type { Tool } from "@modelcontextprotocol/server";
import type { Raw } from "../../../adapters/types.js";
import { inputSchema } from "../../describe/tools/definitions.js";
import type { Parameter } from "../../describe/tools/parameters.js";
import { listTools, unknownTool } from "../../describe/tools/select.js";
import type { ModelTool } from "../../describe/tools/tool.js";
import { WrapError } from "../../errors/error.js";
import { highest } from "../../plan/declared.js";
import { readInput } from "../llm/input.js";
import { annotations, describeTool } from "./definition.js";

/** What a request comes to: a command to run, or a document that answers it at once. */
export type Order = { tool: ModelTool; input: unknown } | { document: Raw };

export interface FinderTool {
  definition: Tool;
  isListed: boolean;
  order(input: Raw): Order;
}

export const FINDER_TOOL_COUNT = 4;

const NAME: Parameter = { name: "name", type: "string", required: true, description: "The command's name" };
const SEARCH: Parameter = { name: "search", type: "string", description: "Only commands that mention all these words" };
const INPUT = { type: "object", description: "Its arguments" };

/**
 * The tools that find and run any command, so that a model reads only the definitions that it needs. Reading and
 * changing commands have a tool each, since a client approves tool by tool.
 */
export function finderTools(tools: Map<string, ModelTool>, readOnly = false): FinderTool[] {
  const offered = listTools(tools, readOnly);
  const programs = [...new Set(offered.map(({ manifest }) => manifest.name))].join(", ");
  const effects = highest(["read_only", ...offered.map((tool) => tool.effects)]);
  // A wrapped program may itself be named `list` or `run`.
  const free = (name: string) => (tools.has(name) ? `wrap_${name}` : name);
  const [list, describe, read, run] = [free("list"), free("describe"), free("read"), free("run")];
  const runnerOf = (tool: ModelTool) => (tool.effects === "read_only" ? read : run);

  const named = (finder: string, input: Raw) => {
    const name = readInput({ name: finder, parameters: [NAME] }, input)[0]?.words[0] as string;
    const tool = tools.get(name);
    if (!tool) throw unknownTool(name, [...tools.keys()]);
    return tool;
  };

  return [
    {
      definition: define(list, `Find any command of ${programs}, also those that have no tool of their own.`, SEARCH),
      isListed: true,
      order(input) {
        const search = readInput({ name: list, parameters: [SEARCH] }, input)[0]?.words[0] ?? "";
        const found = offered.filter((tool) => mentions(tool, search));
        return { document: { items: found.map(({ name, description }) => ({ name, description })) } };
      },
    },
    {
      definition: define(describe, `Give the arguments and fields of a command that ${list} found.`, NAME),
      isListed: true,
      order: (input) => ({ document: describeTool(named(describe, input), true) }),
    },
    {
      definition: define(read, `Run a command that ${list} found, if it changes nothing.`, NAME, { input: INPUT }),
      isListed: offered.some((tool) => runnerOf(tool) === read),
      order({ input, ...rest }) {
        const tool = named(read, rest);
        if (runnerOf(tool) === read) return { tool, input: input ?? {} };
        const hint = readOnly ? undefined : `Call it through ${run}`;
        throw new WrapError("policy_denied", `${tool.name} may change state`, { hint });
      },
    },
    {
      definition: {
        ...define(run, `Run a command that ${list} found, if it may change state.`, NAME, { input: INPUT }),
        annotations: annotations(effects),
      },
      isListed: offered.some((tool) => runnerOf(tool) === run),
      order: ({ input, ...rest }) => ({ tool: named(run, rest), input: input ?? {} }),
    },
  ];
}

function define(name: string, description: string, parameter: Parameter, further = {}): Tool {
  const schema = inputSchema([parameter]);
  const properties = { ...schema.properties, ...further };
  return { name, description, inputSchema: { ...schema, properties }, annotations: annotations("read_only") } as Tool;
}

function mentions({ name, description }: ModelTool, search: string): boolean {
  const text = `${name} ${description}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
