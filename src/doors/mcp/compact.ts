import type { Tool } from "@modelcontextprotocol/server";
import type { Raw } from "../../../adapters/types.js";
import { inputSchema } from "../../describe/tools/definitions.js";
import type { Parameter } from "../../describe/tools/parameters.js";
import { listTools, unknownTool } from "../../describe/tools/select.js";
import type { ModelTool } from "../../describe/tools/tool.js";
import { highest } from "../../plan/declared.js";
import type { ModelResult } from "../llm/bounded.js";
import { readInput } from "../llm/input.js";
import type { Host } from "../llm/plan-call.js";
import { refused, runModelCall } from "../llm/run-call.js";
import { annotations, describeTool, type Menu, notOffered, toolResult } from "./menu.js";

const NAME: Parameter = { name: "name", type: "string", required: true, description: "A name that list gave" };
const SEARCH: Parameter = { name: "search", type: "string", description: "Only commands that mention all these words" };
const INPUT = { type: "object", description: "The arguments, as describe gave them" };

/** Three tools, however many commands there are: a model reads only the definitions that it needs. */
export function compactMenu(tools: Map<string, ModelTool>, host: Host): Menu {
  const offered = listTools(tools, host.options.readOnly);
  const programs = [...new Set(offered.map(({ manifest }) => manifest.name))].join(", ");
  const answer = (document: Raw): ModelResult => ({ document, exitCode: 0, stderr: "" });
  const named = (by: string, input: Raw) => {
    const name = readInput({ name: by, parameters: [NAME] }, input)[0]?.words[0] as string;
    const tool = tools.get(name);
    if (!tool) throw unknownTool(name, [...tools.keys()]);
    return tool;
  };
  const handlers: Record<string, (input: Raw, abort: AbortSignal) => Promise<ModelResult>> = {
    async list(input) {
      const search = readInput({ name: "list", parameters: [SEARCH] }, input)[0]?.words[0] ?? "";
      const mentions = ({ name, description }: ModelTool) =>
        search
          .toLowerCase()
          .split(/\s+/)
          .every((word) => `${name} ${description}`.toLowerCase().includes(word));
      return answer({ items: offered.filter(mentions).map(({ name, description }) => ({ name, description })) });
    },
    describe: async (input) => answer(describeTool(named("describe", input))),
    run: async ({ input, ...rest }, abort) => runModelCall(named("run", rest), input ?? {}, host, { abort }),
  };
  const define = (name: string, description: string, parameter: Parameter, more = {}) => {
    const schema = inputSchema([parameter]);
    const effects = highest(["read_only", ...(name === "run" ? offered.map((tool) => tool.effects) : [])]);
    const properties = { ...schema.properties, ...more };
    return { name, description, inputSchema: { ...schema, properties }, annotations: annotations(effects) } as Tool;
  };
  return {
    list: () => [
      define("list", `List the commands of these programs: ${programs}.`, SEARCH),
      define("describe", "Give a command's arguments and the shape of its result.", NAME),
      define("run", "Run a command.", NAME, { input: INPUT }),
    ],
    async call(name, input, abort) {
      const handle = Object.hasOwn(handlers, name) ? handlers[name] : undefined;
      if (!handle) throw notOffered(name, Object.keys(handlers));
      return toolResult(await handle(input as Raw, abort).catch(refused));
    },
  };
}
