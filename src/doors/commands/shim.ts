import { WrapError } from "../../errors/error.js";
import { ROWS } from "../shim/rows.js";
import { defineOwnCommand } from "./define.js";

const ALIAS_SHELLS = ["bash", "zsh", "fish"];

const dir = { type: "string", required: true, description: "The shims' folder, to be put first on PATH" } as const;
const tool = (description: string) => ({ type: "positional", required: false, valueHint: "...", description }) as const;
const DEFAULT_TOOLS = "by default, all that have a manifest and are installed";

const shimList = {
  cardinality: "bounded",
  fields: {
    tool: { type: "string", description: "The tool" },
    path: { type: "path", description: "Its shim" },
    changed: { type: "boolean", description: "Whether this call changed the file" },
  },
} as const;

const install = defineOwnCommand({
  name: "shim install",
  description: "Write shims: stand-ins under the tools' own names, which translate for an agent and for no script",
  effects: "idempotent",
  args: {
    dir,
    always: { type: "boolean", description: "Translate for every caller, scripts included" },
    tool: tool(`The tools; ${DEFAULT_TOOLS}`),
  },
  output: shimList,
  async run({ args, operands, afterDashes, env, lookup }) {
    const { chooseTools, findInterpreter, installShims } = await import("../shim/index.js");
    const manifests = await chooseTools([...operands, ...afterDashes], lookup);
    const scope = args.always ? "always" : "path";
    return { items: installShims(given("dir", args.dir), manifests, { scope }, await findInterpreter(env)) };
  },
});

const remove = defineOwnCommand({
  name: "shim remove",
  description: "Remove shims, and nothing else, from a folder",
  effects: "idempotent",
  args: { dir, tool: tool("The tools; by default, every shim in the folder") },
  output: shimList,
  async run({ args, operands, afterDashes }) {
    const { removeShims } = await import("../shim/index.js");
    return { items: removeShims(given("dir", args.dir), [...operands, ...afterDashes]) };
  },
});

const run = defineOwnCommand({
  name: "shim run",
  description: "Run an agent, given after --, behind shims that last as long as it does",
  effects: "non_idempotent",
  args: {
    tools: { type: "string", description: `The tools, separated by commas; ${DEFAULT_TOOLS}` },
    agent: { type: "string", description: "The program whose shells are the agent's, if a launcher starts it" },
  },
  passesOptionsOn: true,
  output: { mediaType: "application/octet-stream" },
  async run({ args, afterDashes: [program, ...rest], options, env, lookup }) {
    if (!program)
      throw new WrapError("usage", "no program is named after --", { hint: "clispec-wrap shim run -- bash" });
    const { chooseTools, runAgent } = await import("../shim/index.js");
    const names = args.tools === undefined ? [] : given("tools", args.tools).split(",");
    const manifests = await chooseTools(
      names.map((name) => name.trim()),
      lookup,
    );
    const toolsWereNamed = names.length > 0;
    const ending = await runAgent({ program, args: rest, manifests, toolsWereNamed, agent: args.agent, options, env });
    return { ending };
  },
});

const status = defineOwnCommand({
  name: "shim status",
  description: "Say what a shim would give a call typed here, and why",
  effects: "read_only",
  args: {},
  output: {
    cardinality: "single",
    fields: {
      row: { type: "string", enum: Object.keys(ROWS), description: "The kind of call" },
      gets: { type: "string", description: "What such a call gets" },
      why: { type: "string", description: "The reason" },
      folder: { type: "path", nullable: true, description: "The first folder of shims on PATH" },
      tools: { type: "array", description: "The tools that PATH leads to a shim for" },
    },
  },
  async run({ env }) {
    const single = await (await import("../shim/index.js")).shimStatus(env);
    return { single, text: `${single.row}: a call like this one gets ${single.gets}.\nWhy: ${single.why}.\n` };
  },
});

const alias = defineOwnCommand({
  name: "shim alias",
  description: "Print shell code that does what shims do, in the one shell that evaluates it",
  effects: "read_only",
  args: {
    shell: { type: "positional", description: ALIAS_SHELLS.join(", ") },
    tool: tool(`The tools; ${DEFAULT_TOOLS}`),
  },
  output: { mediaType: "text/plain" },
  async run({ operands: [shell = "", ...names], afterDashes, env, lookup }) {
    if (!ALIAS_SHELLS.includes(shell))
      throw new WrapError("usage", `expected one of ${ALIAS_SHELLS.join(", ")}, not ${JSON.stringify(shell)}`);
    const { aliasCode, chooseTools, findInterpreter } = await import("../shim/index.js");
    const manifests = await chooseTools([...names, ...afterDashes], lookup, { onPath: false });
    return { text: aliasCode(shell, manifests, await findInterpreter(env)) };
  },
});

export const shimCommands = [install, remove, run, status, alias];

/** An empty value, as an unset variable leaves, must not come to mean the working directory or all tools. */
function given(flag: string, value: string): string {
  if (!value) throw new WrapError("usage", `--${flag} needs a value`);
  return value;
}
