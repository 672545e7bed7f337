import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, resolve } from "node:path";
import { WrapError } from "../../errors/error.js";
import type { Manifest } from "../../manifest/types.js";
import { isShim } from "../../run/process/find-tool.js";
import { replaceFile } from "../../support/replace-file.js";
import { type Interpreter, SHIM_SCRIPT } from "./interpreter.js";
import { type Scope, shimSettings } from "./settings.js";

/** Writes a shim for each tool, or none at all if a file that is no shim is in the way. */
export function installShims(folder: string, manifests: Manifest[], scope: Scope, { firstLine }: Interpreter) {
  if (resolve(folder).includes(":")) throw new WrapError("usage", `${folder} cannot be on PATH, as it has a colon`);
  const shims = manifests.map((manifest) => ({ manifest, path: resolve(folder, manifest.name) }));
  const taken = shims.filter(({ path }) => exists(path) && !isOurs(path)).map(({ path }) => path);
  if (taken.length > 0) {
    throw new WrapError("conflict", `not a shim, so not replaced: ${taken.join(", ")}`, {
      hint: "Give the shims a folder of their own",
    });
  }
  mkdirSync(folder, { recursive: true });
  const template = readFileSync(SHIM_SCRIPT, "utf8").replace(/^#!.*/, () => firstLine);
  return shims.map(({ manifest, path }) => {
    const text = template.replace(/^eval .*/m, () => shimSettings(manifest, scope));
    const changed = !exists(path) || readFileSync(path, "utf8") !== text || !(lstatSync(path).mode & 0o100);
    // bash reads a script as it goes, so a shim that is running must not change under it.
    if (changed) replaceFile(path, text, 0o755);
    return { tool: manifest.name, path, changed };
  });
}

/** Removes the named shims, or with no names all that are in the folder. */
export function removeShims(folder: string, names: string[]) {
  const tools = names.length > 0 ? names.map((name) => basename(name)) : exists(folder) ? readdirSync(folder) : [];
  const found = tools.map((tool) => ({ tool, path: resolve(folder, tool) }));
  return found.flatMap(({ tool, path }) => {
    const changed = exists(path) && isOurs(path);
    if (changed) rmSync(path);
    return changed || names.length > 0 ? [{ tool, path, changed }] : [];
  });
}

const exists = (path: string) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** A link to a shim is somebody else's work, and so is a file that only mentions one. */
const isOurs = (path: string) =>
  lstatSync(path).isFile() && isShim(path) && /^_cw_format=/m.test(readFileSync(path, "utf8"));
