import { findManifest, type Lookup } from "../manifest/load/find.js";
import type { Manifest } from "../manifest/types.js";
import type { Request } from "./types.js";

type Call = Pick<Request, "tool" | "args">;

/** The tool that a launcher's arguments start, and how many of them come before that tool's own. */
export function launchedTool({ launches }: Manifest, args: string[]): { name: string; length: number } | undefined {
  const { tools = [], flags = [], after } = launches ?? {};
  const first = args.findIndex((word) => !flags.includes(word));
  const at = after === undefined ? first : first + 1;
  const name = args[at] ?? "";
  if (first < 0 || !tools.includes(name) || (after !== undefined && args[first] !== after)) return undefined;
  return { name, length: at + 1 };
}

/**
 * The manifest that describes a call, and the call as that manifest reads it. For `python -m pytest -x` these are
 * pytest's manifest, with `python -m pytest` as its executable, and the call `pytest -x`.
 */
export async function followLauncher(
  manifest: Manifest | undefined,
  call: Call,
  lookup: Lookup,
): Promise<Call & { manifest?: Manifest }> {
  const launched = manifest && launchedTool(manifest, call.args);
  const found = launched && (await findManifest(launched.name, lookup));
  if (!found) return { manifest, tool: call.tool, args: call.args };
  const isByName = call.tool === manifest.name;
  const executable = (isByName && manifest.executable) || call.tool;
  const leadingArgs = [...((isByName && manifest.leadingArgs) || []), ...call.args.slice(0, launched.length)];
  return { manifest: { ...found, executable, leadingArgs }, tool: found.name, args: call.args.slice(launched.length) };
}
