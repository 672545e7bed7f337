import type { Context } from "../../../types.js";
import { ask, NO_MONITOR, pieces, probe } from "./probes.js";

/**
 * Each path of the index, with its line of `ls-files --stage -v`: a tag, the mode, the object and the stage. An
 * unmerged path has the line of its highest stage. The lines stay text, since few of them are ever looked at.
 */
export type Index = Map<string, string>;

/** Unlike `status` and `diff-files`, `ls-files` never opens a file of the working tree, so it runs no filter. */
const LIST = ["ls-files", "-z", "--full-name"];

/** The empty tree, by the empty file's hash, for SHA-1 and for SHA-256. */
const EMPTY_TREES = {
  e69de29bb2d1d6434b8b29ae775ad8c2e48c5391: "4b825dc642cb6eb9a060e54bf8d69288fbee4904",
  "473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813":
    "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321",
};

/** Stands for the object of a path that `git add --intent-to-add` tracks. */
const INTENDED = "intended";

export async function readIndex(context: Context): Promise<Index> {
  const listing = await ask(context, [...NO_MONITOR, "--no-literal-pathspecs", ...LIST, "--stage", "-v", ":/"]);
  const index: Index = new Map();
  for (const line of pieces(listing, "\0")) {
    const tab = line.indexOf("\t");
    index.set(line.slice(tab + 1), line.slice(0, tab));
  }
  return index;
}

/** `ls-files` shows an intended path as an empty file. Only a diff tells the two apart. */
export async function markIntended(context: Context, index: Index): Promise<Index> {
  for (const [emptyFile, emptyTree] of Object.entries(EMPTY_TREES)) {
    const candidates = [...index].filter(([, line]) => line.endsWith(`${emptyFile} 0`));
    if (candidates.length === 0) continue;
    const options = ["--cached", "--ita-invisible-in-index", "--name-only", "-z", `--find-object=${emptyFile}`];
    const empty = new Set(pieces(await ask(context, [...NO_MONITOR, "diff-index", ...options, emptyTree, "--"]), "\0"));
    for (const [path, line] of candidates) if (!empty.has(path)) index.set(path, line.replace(emptyFile, INTENDED));
  }
  return index;
}

/** The paths that these arguments of `ls-files` select, or nothing if git rejects them. */
export async function selectPaths(context: Context, args: string[]): Promise<string[] | undefined> {
  const { code, stdout } = await probe(context, [...NO_MONITOR, ...LIST, ...args]);
  return code === 0 ? pieces(stdout, "\0") : undefined;
}

/** The paths that are unmerged. */
export const conflictsIn = (index: Index): string[] => [...index.keys()].filter((path) => isUnmerged(index.get(path)));

/** What a command did to one entry. A change of its marks alone does not count. */
export function entryChange(before?: string, after?: string): string | undefined {
  if (before?.slice(1) === after?.slice(1)) return undefined;
  if (after === undefined) return "deleted";
  if (isUnmerged(after)) return "unmerged";
  return isStaged(before) ? "modified" : "added";
}

export const isStaged = (line?: string) => line !== undefined && !line.includes(INTENDED);
export const isSubmodule = (line?: string) => line?.startsWith("160000", 2) === true;
export const skipsWorktree = (line = "") => /^s/i.test(line);
export const isAssumedUnchanged = (line = "") => /^[a-z]/.test(line);
const isUnmerged = (line?: string) => line !== undefined && !line.endsWith("0");
