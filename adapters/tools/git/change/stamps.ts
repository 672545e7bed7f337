import { lstatSync, readFileSync } from "node:fs";
import { toBytes } from "../../../bytes.js";
import type { Context } from "../../../types.js";

/** For each path, a text that changes whenever its file is written, or null if there is no file. */
export type Stamps = Map<string, string | null>;

/** Looks at paths under `top`. It reads no contents, so a huge file or a FIFO costs no more than any other. */
export async function readStamps(context: Context, top: string, paths: string[]): Promise<Stamps> {
  if (paths.length === 0) return new Map();
  const stamps = await context.look("files on disk", () => paths.map((path) => stampOf(`${top}/${path}`)));
  return new Map(paths.map((path, at) => [path, stamps[at] ?? null]));
}

function stampOf(path: string): string | null {
  try {
    const file = path.isWellFormed() ? path : toBytes(path);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (!stats) return null;
    if (stats.isDirectory()) return "folder";
    // Git writes this small file anew even to set a value that it has already.
    if (stats.isFile() && path.endsWith("/.gitmodules")) return readFileSync(file, "latin1");
    return `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
  } catch {
    // A part of the path is no folder, or may not be entered.
    return null;
  }
}
