import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";

/** The way up to the package from this code, which stands in src/support or, once built, in dist. */
const DEPTH = import.meta.dirname.endsWith("dist") ? ".." : "../..";

/** A path inside this package. */
export const inPackage = (...parts: string[]): string => join(import.meta.dirname, DEPTH, ...parts);

const XDG_DEFAULTS = { CONFIG: ".config", CACHE: ".cache", STATE: ".local/state" };

/** The wrapper's folder among the user's own. A relative setting is ignored: it would mean the working directory. */
export function userFolder(kind: keyof typeof XDG_DEFAULTS, env: NodeJS.ProcessEnv): string | undefined {
  const base = [env[`XDG_${kind}_HOME`], env.HOME && join(env.HOME, XDG_DEFAULTS[kind])];
  const found = base.find((folder) => folder?.startsWith("/"));
  return found && join(found, "clispec-wrap");
}

/** Node's own recursive mkdir never returns where a file system answers ENOENT for every new name, as /proc does. */
export function makePrivateFolder(folder: string): void {
  if (existsSync(folder)) return;
  makePrivateFolder(dirname(folder));
  try {
    mkdirSync(folder, 0o700);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}
