import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  mkdirSync,
  readlinkSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { attempt } from "../../support/attempt.js";
import { makePrivateFolder } from "../../support/paths.js";
import { replaceFile } from "../../support/replace-file.js";
import type { SetupPlan } from "./plan.js";
import type { Place } from "./types.js";

export function writePlan({ changes, leftFolders }: SetupPlan, { ownFolder }: Place): void {
  for (const { path } of changes) checkWritable(linkTarget(path));
  // Our files may repeat some of the user's settings, such as a shell prefix.
  if (changes.some(({ text }) => text !== undefined)) makePrivateFolder(ownFolder);
  for (const { path, text } of changes) {
    if (text === undefined) rmSync(linkTarget(path));
    else writeKeepingAttributes(linkTarget(path), text);
  }
  const deepestFirst = leftFolders.toSorted((a, b) => b.length - a.length);
  for (const folder of changes.length > 0 ? deepestFirst : []) attempt(() => rmdirSync(folder));
}

/** Settings are often a link into a repository of dotfiles. The file behind the link is replaced, even if it is missing. */
function linkTarget(path: string): string {
  const target = attempt(() => readlinkSync(path));
  return target === undefined ? path : linkTarget(resolve(realpathSync(dirname(path)), target));
}

/** Fails before anything is written. A file that its owner has made read-only is not replaced either. */
function checkWritable(path: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing) accessSync(path, constants.W_OK);
  if (!existing?.isDirectory()) checkWritable(dirname(path));
}

function writeKeepingAttributes(path: string, text: string): void {
  const before = statSync(path, { throwIfNoEntry: false });
  mkdirSync(dirname(path), { recursive: true });
  replaceFile(path, text, before?.mode);
  if (!before) return;
  chmodSync(path, before.mode);
  // Only root can give a file away, and only root would otherwise take one over.
  attempt(() => chownSync(path, before.uid, before.gid));
}
