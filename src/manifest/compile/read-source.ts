import { dirname, resolve } from "node:path";
import { suggestion } from "../../errors/nearest.js";
import { inPackage } from "../../support/paths.js";
import { findIn, namesIn, readManifestFiles } from "../files.js";
import type { Behaviour } from "../types.js";
import { merge } from "./merge.js";
import { type Problem, placeOf, problemsError, setOrigin } from "./problems.js";
import { readYaml } from "./read-yaml.js";
import type { ManifestSource } from "./source.js";
import { shapeProblems } from "./validate.js";

/** Reads a manifest's file or folder, and the built-in ones that it builds on. Mistakes of shape go into `problems`. */
export function readSource(path: string, problems: Problem[], files = readManifestFiles(path)): ManifestSource {
  const parts = files.map(({ file, text }) => {
    const part = readYaml(file, text) as ManifestSource;
    problems.push(...shapeProblems(part));
    resolveModules(part, dirname(file));
    return part;
  });
  const own = parts.reduce(merge);
  const builtIn = (name: string, key: string) => {
    const folder = inPackage("manifests");
    const found = findIn(folder, name);
    if (found && found !== resolve(path)) return readSource(found, problems);
    const message = `no built-in manifest is named ${name}${suggestion(name, namesIn(folder))}`;
    throw problemsError([...problems, { ...placeOf(own, key, "value"), message }]);
  };

  const base = own.extends === undefined ? undefined : builtIn(own.extends, "extends");
  // The examples of the same tool are recorded beside the built-in manifest, not beside this one.
  if (base && (own.name ?? base.name) === base.name)
    for (const command of Object.values({ ...base.commands })) command.examples = [];
  const whole = base ? merge(renamed(base, own.name), own) : own;
  for (const name of own.imports ?? []) whole.groups = { ...builtIn(name, "imports").groups, ...whole.groups };
  return whole;
}

/** What every tool has under its own manifest. */
export function readBase(): Behaviour {
  const problems: Problem[] = [];
  const base = readSource(inPackage("manifests", "_base"), problems);
  if (problems.length > 0) throw problemsError(problems);
  return base;
}

/** The command that is named after its tool follows the tool's new name. */
function renamed(base: ManifestSource, name = base.name ?? ""): ManifestSource {
  const old = base.commands ?? {};
  const commands = Object.fromEntries(Object.entries(old).map(([key, own]) => [key === base.name ? name : key, own]));
  setOrigin(commands, (key, part) => placeOf(old, key === name ? base.name : key, part));
  return Object.assign(base, { commands });
}

/** A path to a module or a converter is relative to the manifest, never to the caller. */
function resolveModules(source: ManifestSource, folder: string): void {
  const absolute = (path: string) => (/^\.\.?\/|\.[cm]?js(#\w+)?$/.test(path) ? resolve(folder, path) : path);
  const commands = [
    source.defaults ?? {},
    ...Object.values({ ...source.groups }),
    ...Object.values({ ...source.commands }),
  ];
  for (const command of commands) {
    if (command.rewrite) command.rewrite = absolute(command.rewrite);
    for (const { parser } of [command, ...(command.variants ?? []).filter(Boolean)]) {
      if (parser?.module) parser.module = absolute(parser.module);
      if (parser?.command?.[0]) parser.command[0] = absolute(parser.command[0]);
    }
  }
}
