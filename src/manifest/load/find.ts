import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Env } from "../../../adapters/types.js";
import { WrapError } from "../../errors/error.js";
import { suggestion } from "../../errors/nearest.js";
import { inPackage } from "../../support/paths.js";
import { findIn, isToolName, manifestsAt, namesIn, userFolders } from "../files.js";
import { unpack } from "../pack.js";
import type { Behaviour, Manifest } from "../types.js";
import { loadCached } from "./cache.js";

/** Where to look: `manifest` has the files and folders given with --manifest. */
export interface Lookup {
  manifest?: string | string[];
  env: Env;
}

const builtIns = new Map<string, Manifest>();
let base: Behaviour | undefined;

/** The manifest for a tool, which may be given as a path. */
export async function findManifest(tool: string, lookup: Lookup): Promise<Manifest | undefined> {
  const { env } = lookup;
  const name = basename(tool);
  const given = await givenManifests(lookup);
  const named = given.findLast((manifest) => manifest.name === name);
  if (named) return named;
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
  if (manifest || given.length !== 1) return manifest;
  throw new WrapError("configuration", `${given[0]?.source}:1:1: the manifest's name is not ${name}`);
}

const givenManifests = ({ manifest = [], env }: Lookup) =>
  Promise.all(
    [manifest]
      .flat()
      .flatMap(manifestsAt)
      .map((path) => loadCached(path, env)),
  );

export async function requireManifest(tool: string, lookup: Lookup): Promise<Manifest> {
  const manifest = await findManifest(tool, lookup);
  if (manifest) return manifest;
  const message = `there is no manifest for ${tool}${suggestion(tool, await knownTools(lookup))}`;
  throw new WrapError("not_found", message, { hint: "`clispec-wrap tools` lists the known ones" });
}

export async function knownTools(lookup: Lookup): Promise<string[]> {
  const given = (await givenManifests(lookup)).map(({ name }) => name);
  const shipped = readdirSync(inPackage("dist", "manifests")).filter(isToolName);
  return [...new Set([...given, ...userFolders(lookup.env).flatMap(namesIn), ...shipped])].sort();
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
