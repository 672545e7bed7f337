import { WrapError } from "../../errors/error.js";
import { suggestion } from "../../errors/nearest.js";
import { snakeCase } from "../../manifest/compile/compile-command.js";
import { knownTools, type Lookup, requireManifest } from "../../manifest/load/find.js";
import type { Command, Manifest } from "../../manifest/types.js";
import { type ModelTool, modelTool, toolName } from "./tool.js";

/** Reads `git`, `git:all` or `git:status,log`. `isExplicit` is false for the first, which leaves the choice open. */
export async function selectCommands(selector: string, lookup: Lookup) {
  const [tool = "", list] = selector.split(/:(.*)/s);
  const manifest = await requireManifest(tool, lookup);
  const all = manifest.commands.map((entry) => entry.load());
  const words = list === undefined || list === "all" ? undefined : list.split(",");
  const commands = words?.flatMap((word) => picked(manifest, all, word)) ?? all;
  return { manifest, commands: [...new Set(commands)], isExplicit: list !== undefined };
}

/** A word is a command's name, its part of a definition's name, or the first word of several commands. */
function picked(manifest: Manifest, commands: Command[], word: string): Command[] {
  const exact = commands.filter(({ name, id }) => name === word || (id !== "" && id === snakeCase(word)));
  const found = exact.length > 0 ? exact : commands.filter(({ name }) => name.startsWith(`${word} `));
  if (found.length > 0) return found;
  const ids = commands.map(({ id, name }) => id || name);
  throw new WrapError(
    "usage",
    `${manifest.name} has no declared command ${JSON.stringify(word)}${suggestion(word, ids)}`,
    {
      hint: `Expected ${ids.join(", ")}`,
    },
  );
}

/** The selected commands by name. With `readOnly` those that change something are still there, to be refused. */
export async function selectTools(selectors: string[], lookup: Lookup, readOnly = false) {
  const tools = new Map<string, ModelTool>();
  for (const selector of selectors) {
    const { manifest, commands } = await selectCommands(selector, lookup);
    for (const command of commands) add(tools, modelTool(manifest, command, readOnly));
  }
  return tools;
}

export function listTools(tools: Map<string, ModelTool>, readOnly = false): ModelTool[] {
  return [...tools.values()].filter(({ effects }) => !readOnly || effects === "read_only");
}

/** The definition that a call names, among the selected commands or, with no selectors, among all. */
export async function findModelTool(name: string, selectors: string[], lookup: Lookup): Promise<ModelTool> {
  const mayHave = (tool: string) => `${name}_`.startsWith(`${toolName(tool)}_`.slice(0, 50));
  const tools = new Map<string, ModelTool>();
  const names: string[] = [];
  for (const selector of selectors.length > 0 ? selectors : (await knownTools(lookup)).filter(mayHave)) {
    const { manifest, commands } = await selectCommands(selector, lookup);
    for (const command of commands) {
      names.push(toolName(manifest.name, command.id));
      if (names.at(-1) === name) add(tools, modelTool(manifest, command));
    }
  }
  const found = tools.get(name);
  if (found) return found;
  throw unknownTool(name, names);
}

export const unknownTool = (name: string, names: string[]): WrapError =>
  new WrapError("usage", `no tool is named ${JSON.stringify(name.slice(0, 100))}${suggestion(name, names)}`);

function add(tools: Map<string, ModelTool>, tool: ModelTool): void {
  const [label, other] = [tool, tools.get(tool.name) ?? tool].map((one) => `${one.manifest.name}:${one.command.name}`);
  if (label !== other) {
    const hint = "Select only one of them, or give one an id of its own in its manifest";
    throw new WrapError("configuration", `${other} and ${label} are both named ${tool.name}`, { hint });
  }
  tools.set(tool.name, tool);
}
