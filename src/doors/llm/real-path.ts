import { readlinkSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { WrapError } from "../../errors/error.js";
import { attempt } from "../../support/attempt.js";

/** The kernel gives up on a path after this many links. */
const MOST_LINKS = 40;

/** `path` as it is read from `folder`. Unlike `join`, this keeps `link/..`, which does not lead back to `folder`. */
export const seenFrom = (folder: string, path: string): string => (isAbsolute(path) ? path : `${folder}/${path}`);

/**
 * Where an absolute path leads. Unlike `realpath`, it also answers for a path that does not exist yet and for a
 * dangling link, since a tool can create a file through either.
 */
export function realPath(path: string): string {
  const ahead = path.split("/").reverse();
  let reached = "/";
  for (let links = 0; ahead.length > 0; ) {
    const next = join(reached, ahead.pop() as string);
    // What lies below /proc/self depends on the process that looks, so the wrapper cannot follow it for the tool.
    if (/^\/proc\/(thread-)?self$/.test(next)) return next;
    const target = attempt(() => readlinkSync(next));
    if (target === undefined) reached = next;
    else if (++links > MOST_LINKS) throw new WrapError("io", `${path}: too many levels of symbolic links`);
    else {
      if (isAbsolute(target)) reached = "/";
      ahead.push(...target.split("/").reverse());
    }
  }
  return reached;
}

/** Every place that a tool may read or change when it is given this absolute path. */
export function placesOf(path: string, isChanged: boolean): string[] {
  // git takes `link/..` out of a path before it follows any link.
  const targets = [realPath(path), realPath(resolve(path))];
  // rm and mv act on a link itself.
  return isChanged ? [...targets, join(realPath(dirname(path)), basename(path))] : targets;
}

export const isInside = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);
