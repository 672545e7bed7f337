import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Env } from "../../adapters/types.js";
import { WrapError } from "../errors/error.js";
import { userFolder } from "../support/paths.js";

export interface ManifestFile {
  file: string;
  text: string;
}

const MAX_BYTES = 2 ** 20;
const RECORDINGS = /\.recorded\.ya?ml$/;
const YAML = /(?<!\.recorded)\.ya?ml$/;

export const isToolName = (name: string): boolean => /^[A-Za-z0-9][\w.+-]*$/.test(name);

/** A tool's manifest in a folder: NAME.yaml, NAME.yml, or a folder NAME/ that has one of them and further parts. */
export function findIn(folder: string, name: string): string | undefined {
  if (!isToolName(name) || !existsSync(folder)) return undefined;
  const fileIn = (parent: string) => [".yaml", ".yml"].map((end) => join(parent, name + end)).find(existsSync);
  return fileIn(folder) ?? (fileIn(join(folder, name)) && join(folder, name));
}

export function namesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const entries = readdirSync(folder).filter((entry) => !RECORDINGS.test(entry));
  return [...new Set(entries.map((entry) => entry.replace(YAML, "")))].filter((name) => findIn(folder, name));
}

/** The manifests that a path stands for: a file, the parts of one manifest in a folder, or a folder of manifests. */
export function manifestsAt(path: string): string[] {
  if (RECORDINGS.test(path)) return [];
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const found = namesIn(path).map((name) => findIn(path, name) as string);
  // Of the parts of one manifest, only one says its format.
  const isOnlyAPart = (file: string) => YAML.test(file) && !/\bmanifest"?\s*:/.test(readFileSync(file, "utf8"));
  return found.length === 0 ||
    findIn(dirname(resolve(path)), basename(resolve(path))) === resolve(path) ||
    found.some(isOnlyAPart)
    ? [path]
    : found;
}

export function readManifestFiles(path: string): ManifestFile[] {
  try {
    if (!statSync(path).isDirectory()) return [readOne(path)];
    const names = readdirSync(path).filter((name) => YAML.test(name));
    if (names.length === 0) throw new Error("the folder has no YAML files");
    return names.sort().map((name) => readOne(join(path, name)));
  } catch (error) {
    throw new WrapError("configuration", `cannot read the manifest ${path}: ${(error as Error).message}`);
  }
}

function readOne(file: string): ManifestFile {
  const stats = statSync(file);
  if (stats.isCharacterDevice()) throw new Error("it is a device");
  if (stats.size > MAX_BYTES) throw new Error("it is larger than the limit of 1 MiB");
  return { file, text: readFileSync(file, "utf8") };
}

/** The folders in which a user's manifests are looked up. An empty entry does not mean the working directory. */
export function userFolders(env: Env): string[] {
  const config = userFolder("CONFIG", env);
  return [...(env.CLISPEC_WRAP_PATH ?? "").split(":"), config ? join(config, "manifests") : ""].filter(Boolean);
}
