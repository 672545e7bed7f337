import { dirname, join, resolve } from "node:path";
import { inPackage } from "../home.js";
import { findIn, readManifestFiles } from "./files.js";
import { merge } from "./merge.js";
import { type Problem, placeOf, problemsError, setOrigin } from "./problems.js";
import { readYaml } from "./read-yaml.js";
import type { ManifestSource } from "./source.js";
import type { Behaviour } from "./types.js";
import { shapeProblems } from "./validate.js";

/** Reads a manifest's file or folder, and the built-in one that it extends. */
export function readSource(path: string, files = readManifestFiles(path)): ManifestSource {
  const parts = files.map(({ file, text }) => readYaml(file, text) as ManifestSource);
  const problems: Problem[] = parts.flatMap(shapeProblems);
  if (problems.length > 0) throw problemsError(problems);
  for (const [index, part] of parts.entries()) resolveModules(part, dirname(files[index]?.file ?? path));
  const own = parts.reduce(merge);
  if (own.extends === undefined) return own;

  const basePath = findIn(inPackage("manifests"), own.extends);
  if (!basePath || basePath === resolve(path)) {
    throw problemsError([{ ...placeOf(own, "extends", "value"), message: `no built-in manifest is ${own.extends}` }]);
  }
  return merge(renamed(readSource(basePath), own.name), own);
}

/** What every tool has under its own manifest. */
export const readBase = (): Behaviour => readSource(join(inPackage("manifests"), "_base.yaml"));

/** The command that is named after its tool follows the tool's new name. */
function renamed(base: ManifestSource, name = base.name ?? ""): ManifestSource {
  const old = base.commands ?? {};
  const commands = Object.fromEntries(Object.entries(old).map(([key, own]) => [key === base.name ? name : key, own]));
  setOrigin(commands, (key, part) => placeOf(old, key === name ? base.name : key, part));
  return Object.assign(base, { commands });
}

/** A path to a module or a converter is relative to the manifest, never to the caller. */
function resolveModules(source: ManifestSource, folder: string): void {
  const absolute = (path: string) => (/^\.\.?\//.test(path) ? resolve(folder, path) : path);
  const commands = [
    source.defaults ?? {},
    ...Object.values({ ...source.groups }),
    ...Object.values({ ...source.commands }),
  ];
  for (const command of commands) {
    if (command.rewrite) command.rewrite = absolute(command.rewrite);
    for (const { parser } of [command, ...(command.variants ?? [])]) {
      if (parser?.module) parser.module = absolute(parser.module);
      if (parser?.command?.[0]) parser.command[0] = absolute(parser.command[0]);
    }
  }
}
