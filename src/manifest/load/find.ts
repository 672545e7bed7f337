import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Env } from "../../../adapters/types.js";
import { WrapError } from "../../errors/error.js";
import { suggestion } from "../../errors/nearest.js";
import { inPackage, userFolder } from "../../support/paths.js";
import { findIn, isToolName, namesIn } from "../files.js";
import { unpack } from "../pack.js";
import type { Behaviour, Manifest } from "../types.js";
import { loadCached } from "./cache.js";

/** Where to look: `manifest` is the file given with --manifest. */
export interface Lookup {
  manifest?: string;
  env: Env;
}

const builtIns = new Map<string, Manifest>();
let base: Behaviour | undefined;

/** The manifest for a tool, which may be given as a path. */
export async function findManifest(tool: string, { manifest: file, env }: Lookup): Promise<Manifest | undefined> {
  const name = basename(tool);
  if (file !== undefined) {
    const given = await loadCached(file, env);
    if (given.name === name) return given;
  }
  for (const folder of userFolders(env)) {
    const path = findIn(folder, name);
    if (!path) continue;
    const manifest = await loadCached(path, env);
    if (manifest.name === name) return manifest;
    throw new WrapError(
      "configuration",
      `${path}:1:1: expected the name ${name}, as the file has, found ${manifest.name}`,
    );
  }
  const manifest = builtIn(name);
  if (manifest || file === undefined) return manifest;
  throw new WrapError("configuration", `${file}:1:1: the manifest's name is not ${name}`);
}

export async function requireManifest(tool: string, lookup: Lookup): Promise<Manifest> {
  const manifest = await findManifest(tool, lookup);
  if (manifest) return manifest;
  const message = `there is no manifest for ${tool}${suggestion(tool, await knownTools(lookup))}`;
  throw new WrapError("not_found", message, { hint: "`clispec-wrap tools` lists the known ones" });
}

export async function knownTools({ manifest: file, env }: Lookup): Promise<string[]> {
  const given = file === undefined ? [] : [(await loadCached(file, env)).name];
  const shipped = readdirSync(inPackage("dist", "manifests")).filter(isToolName);
  return [...new Set([...given, ...userFolders(env).flatMap(namesIn), ...shipped])].sort();
}

/** The rules that lie under every manifest, and hold for tools that have none. */
export function baseBehaviour(): Behaviour {
  base ??= JSON.parse(readFileSync(inPackage("dist", "manifests", "_base"), "utf8")) as Behaviour;
  return base;
}

function builtIn(name: string): Manifest | undefined {
  const file = inPackage("dist", "manifests", name);
  if (!builtIns.has(name) && isToolName(name) && existsSync(file)) builtIns.set(name, unpack(readFileSync(file)));
  return builtIns.get(name);
}

/** An empty entry of the path does not mean the working directory. */
function userFolders(env: Env): string[] {
  const config = userFolder("CONFIG", env);
  return [...(env.CLISPEC_WRAP_PATH ?? "").split(":"), config ? join(config, "manifests") : ""].filter(Boolean);
}
