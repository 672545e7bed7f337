import { knownTools, type Lookup, requireManifest } from "../../manifest/load/find.js";
import type { Manifest } from "../../manifest/types.js";
import { findTool } from "../../run/process/find-tool.js";

/**
 * The tools to shim. Unless named, a missing one is left out: its shim would make `command -v` say that it is there. So
 * is a compiler or interpreter, if the shims go on PATH: every build and version manager would come upon its shim.
 */
export async function chooseTools(names: string[], lookup: Lookup, { onPath = true } = {}): Promise<Manifest[]> {
  const chosen = names.length > 0 ? names : (await knownTools(lookup)).filter((name) => findTool(name, lookup.env));
  const manifests = await Promise.all(chosen.map((name) => requireManifest(name, lookup)));
  const wanted = manifests.filter(({ isToolchain }) => names.length > 0 || !(onPath && isToolchain));
  return [...new Map(wanted.map((manifest) => [manifest.name, manifest])).values()];
}
