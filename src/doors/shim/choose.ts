import { knownTools, type Lookup, requireManifest } from "../../manifest/load/find.js";
import type { Manifest } from "../../manifest/types.js";
import { findTool } from "../../run/process/find-tool.js";

/**
 * The tools to shim. Unless named, a missing one is left out: its shim would make `command -v` say that it is there. So
 * is an interpreter, if the shims go on PATH: every script and version manager would come upon its shim.
 */
export async function chooseTools(names: string[], lookup: Lookup, { onPath = true } = {}): Promise<Manifest[]> {
  const chosen = names.length > 0 ? names : (await knownTools(lookup)).filter((name) => findTool(name, lookup.env));
  const manifests = await Promise.all(chosen.map((name) => requireManifest(name, lookup)));
  const wanted = manifests.filter(({ isInterpreter }) => names.length > 0 || !(onPath && isInterpreter));
  return [...new Map(wanted.map((manifest) => [manifest.name, manifest])).values()];
}
