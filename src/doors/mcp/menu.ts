import { ProtocolError, ProtocolErrorCode, type Tool } from "@modelcontextprotocol/server";
import type { Raw } from "../../../adapters/types.js";
import { everydayCommands } from "../../describe/tools/everyday.js";
import { listTools, selectCommands, selectTools, unknownTool } from "../../describe/tools/select.js";
import { toolName } from "../../describe/tools/tool.js";
import type { Lookup } from "../../manifest/load/find.js";
import { describeTool } from "./definition.js";
import { FINDER_TOOL_COUNT, finderTools, type Order } from "./finder.js";

/** What a server offers. Every selected command can be called by its name, whether it is listed or not. */
export interface Menu {
  listed: Tool[];
  /** Throws a ProtocolError for an unknown name, and a WrapError for a mistake that the model can correct. */
  order(name: string, input: Raw): Order;
}

/** Several providers refuse a request with more tools than this. */
const MOST_LISTED = 128;

/** `compact` lists only the tools that find and run commands. */
export async function makeMenu(selectors: string[], lookup: Lookup, { readOnly = false, compact = false }) {
  const tools = await selectTools(selectors, lookup, readOnly);
  const offered = listTools(tools, readOnly);
  const { asked, everyday } = await namesToList(
    compact ? [] : selectors,
    lookup,
    new Set(offered.map(({ name }) => name)),
  );
  const shown = offered.filter(({ name }) => asked.has(name) || everyday.has(name));
  const finders = compact || shown.length < offered.length ? finderTools(tools, readOnly) : [];

  const menu: Menu = {
    listed: [
      ...shown.map((tool) => describeTool(tool, asked.has(tool.name) || finders.length === 0)),
      ...finders.filter(({ isListed }) => isListed).map(({ definition }) => definition),
    ],
    order(name, input) {
      const tool = tools.get(name);
      if (tool) return { tool, input };
      const finder = finders.find(({ definition }) => definition.name === name);
      if (finder) return finder.order(input);
      const names = [...tools.keys(), ...finders.map(({ definition }) => definition.name)];
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, unknownTool(name, names).message);
    },
  };
  return menu;
}

/** The commands that were `asked` for by name or with `:all`, and the `everyday` ones that there is room for besides. */
async function namesToList(selectors: string[], lookup: Lookup, offered: Set<string>) {
  const asked = new Set<string>();
  const candidates: { name: string; rank: number }[] = [];
  for (const selector of selectors) {
    const { manifest, commands, isExplicit } = await selectCommands(selector, lookup);
    const nameOf = ({ id }: { id: string }) => toolName(manifest.name, id);
    const usable = commands.filter((command) => offered.has(nameOf(command)));
    if (isExplicit) for (const command of usable) asked.add(nameOf(command));
    else candidates.push(...everydayCommands(usable).map((command, rank) => ({ name: nameOf(command), rank })));
  }
  // Where there is no room for all, every program's first command comes before any program's second.
  const inTurn = new Set(candidates.sort((a, b) => a.rank - b.rank).map(({ name }) => name));
  const room = Math.max(0, MOST_LISTED - FINDER_TOOL_COUNT - asked.size);
  return { asked, everyday: new Set([...inTurn].filter((name) => !asked.has(name)).slice(0, room)) };
}
