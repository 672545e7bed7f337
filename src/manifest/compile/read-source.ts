import { dirname, resolve } from "node:path";
import { suggestion } from "../../errors/nearest.js";
import { inPackage } from "../../support/paths.js";
import { findIn, namesIn, readManifestFiles } from "../files.js";
import type { Behaviour } from "../types.js";
import { merge } from "./merge.js";
import { privateModules } from "./private-modules.js";
import { type Problem, placeOf, problemsError, setOrigin } from "./problems.js";
import { readYaml } from "./read-yaml.js";
import type { ArgSource, ManifestSource, SyntaxSource } from "./source.js";
import { shapeProblems } from "./validate.js";

interface Reading {
  /** Mistakes of shape are added to this. */
  problems: Problem[];
  /** The folders of the user's manifests, in the order of the lookup. */
  folders: string[];
  /** The manifests that led here through `extends` and `imports`. */
  chain: string[];
}

/** Reads a manifest's file or folder, and the manifests that it builds on. */
export function readSource(path: string, reading: Reading, files = readManifestFiles(path)): ManifestSource {
  const { problems } = reading;
  const parts = files.map(({ file, text }) => {
    const part = readYaml(file, text) as ManifestSource;
    problems.push(...shapeProblems(part));
    resolvePaths(part, dirname(file));
    if (!resolve(file).startsWith(`${inPackage("manifests")}/`)) problems.push(...privateModules(commandsOf(part)));
    for (const syntax of [part.global ?? {}, ...commandsOf(part)]) foldOtherArgs(syntax);
    return part;
  });
  const own = parts.reduce(merge);
  const chain = [...reading.chain, resolve(path)];
  const readNamed = (name: string, key: string) => {
    const folders = foldersToSearch(resolve(path), reading.folders, name === (own.name ?? own.extends));
    const found = folders.map((folder) => findIn(folder, name)).find((each) => each && each !== resolve(path));
    if (found && !chain.includes(found)) return readSource(found, { ...reading, chain });
    const message = found
      ? `${name} builds on this manifest in turn`
      : `no manifest is named ${name}${suggestion(name, folders.flatMap(namesIn))}`;
    throw problemsError([...problems, { ...placeOf(own, key, "value"), message }]);
  };

  const base = own.extends === undefined ? undefined : readNamed(own.extends, "extends");
  // The examples of the same tool are recorded beside the manifest below, not beside this one.
  if (base && (own.name ?? base.name) === base.name)
    for (const command of Object.values({ ...base.commands })) command.examples = [];
  const whole = base ? merge(renamed(base, own.name), own) : own;
  for (const name of own.imports ?? []) whole.groups = { ...readNamed(name, "imports").groups, ...whole.groups };
  return whole;
}

/**
 * Where a manifest's `extends` and `imports` are looked up: beside it, on the path, and among the built-in ones. One that
 * extends its own name looks only in the folders after its own, since the manifests before it lie over it.
 */
function foldersToSearch(path: string, onPath: string[], isOwnName: boolean): string[] {
  const builtIn = inPackage("manifests");
  if (dirname(path) === builtIn) return [builtIn];
  const folders = onPath.map((folder) => resolve(folder));
  return [
    ...(isOwnName ? folders.slice(folders.lastIndexOf(dirname(path)) + 1) : [dirname(path), ...folders]),
    builtIn,
  ];
}

const commandsOf = ({ defaults = {}, groups, commands }: ManifestSource) => [
  defaults,
  ...Object.values({ ...groups }),
  ...Object.values({ ...commands }),
];

/** `other_args` is the short spelling of `args` with `model: false`. */
function foldOtherArgs(syntax: SyntaxSource): void {
  const { args = {}, other_args: others } = syntax;
  if (!others) return;
  const hidden = Object.entries(others).map(([key, arg]) => [
    key,
    merge<ArgSource>({ model: false }, typeof arg === "string" ? { description: arg } : arg),
  ]);
  const folded = { ...args, ...Object.fromEntries(hidden) };
  setOrigin(folded, (key, part) => placeOf(key !== undefined && key in others ? others : args, key, part));
  Object.assign(syntax, { args: folded, other_args: undefined });
}

/** What every tool has under its own manifest. */
export function readBase(): Behaviour {
  const problems: Problem[] = [];
  const base = readSource(inPackage("manifests", "_base"), { problems, folders: [], chain: [] });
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

/** A path to a module or a program is relative to the manifest, never to the caller. */
function resolvePaths(source: ManifestSource, folder: string): void {
  const absolute = (path: string) => (/^\.\.?\/|\.[cm]?js(#\w+)?$/.test(path) ? resolve(folder, path) : path);
  const [program, ...words] = [source.executable ?? []].flat();
  if (program?.includes("/")) {
    source.executable = words.length > 0 ? [resolve(folder, program), ...words] : resolve(folder, program);
  }
  for (const command of commandsOf(source)) {
    if (command.rewrite) command.rewrite = absolute(command.rewrite);
    for (const { parser } of [command, ...(command.variants ?? []).filter(Boolean)]) {
      if (parser?.module) parser.module = absolute(parser.module);
      if (parser?.command?.[0]) parser.command[0] = absolute(parser.command[0]);
    }
  }
}
