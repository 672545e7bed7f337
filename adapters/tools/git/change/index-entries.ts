import type { Context } from "../../../types.js";
import { ask, NO_MONITOR, pieces, probe } from "./probes.js";

/**
 * The lines of `ls-files --stage -v`, in order of path: a tag, the mode, the object, the stage, a tab and the path. An
 * unmerged path keeps only its highest stage. The lines stay text, since an index is large and few of them change.
 */
export type Index = string[];

/** A path, with its line before and after, up to the tab. Where the index lacks the path, there is no line. */
export type EntryPair = readonly [path: string, before?: string, after?: string];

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

const OBJECT_COLUMN = "H 100644 ".length;

export async function readIndex(context: Context): Promise<Index> {
  const listing = await ask(context, [...NO_MONITOR, "--no-literal-pathspecs", ...LIST, "--stage", "-v", ":/"]);
  return pieces(listing, "\0").filter(
    (line, at, lines) => !isUnmerged(line) || pathOf(line) !== pathOf(lines[at + 1] ?? ""),
  );
}

/** The entries that differ, found by walking both indexes in step. */
export function changedEntries(before: Index, after: Index): EntryPair[] {
  const [gone, come] = [new Map<string, string>(), new Map<string, string>()];
  const keep = (lines: Map<string, string>, line: string) => lines.set(pathOf(line), line.slice(0, line.indexOf("\t")));
  let next = 0;
  for (const old of before) {
    while (next < after.length && after[next] !== old && pathOf(after[next] as string) < pathOf(old)) {
      keep(come, after[next++] as string);
    }
    if (after[next] === old) next++;
    else keep(gone, old);
  }
  for (const line of after.slice(next)) keep(come, line);
  return [...new Set([...gone.keys(), ...come.keys()])]
    .map((path) => [path, gone.get(path), come.get(path)] as const)
    .filter(([, old, now]) => old !== now);
}

/** `ls-files` shows an intended path as an empty file. Only a diff tells the two apart. */
export async function markIntended(context: Context, index: Index): Promise<Index> {
  const [emptyFile = "", emptyTree] =
    Object.entries(EMPTY_TREES).find(([hash]) => index.some((line) => line.startsWith(hash, OBJECT_COLUMN))) ?? [];
  if (!emptyTree) return index;
  const options = ["--cached", "--ita-invisible-in-index", "--name-only", "-z", `--find-object=${emptyFile}`];
  const empty = new Set(pieces(await ask(context, [...NO_MONITOR, "diff-index", ...options, emptyTree, "--"]), "\0"));
  const isIntended = (line: string) =>
    line.startsWith(emptyFile, OBJECT_COLUMN) && !isUnmerged(line) && !empty.has(pathOf(line));
  return index.map((line) => (isIntended(line) ? line.replace(emptyFile, INTENDED) : line));
}

/** The paths that these arguments of `ls-files` select, or nothing if git rejects them. */
export async function selectPaths(context: Context, args: string[]): Promise<string[] | undefined> {
  const { code, stdout } = await probe(context, [...NO_MONITOR, ...LIST, ...args]);
  return code === 0 ? pieces(stdout, "\0") : undefined;
}

/** The paths that are unmerged. */
export const conflictsIn = (index: Index): string[] => index.filter(isUnmerged).map(pathOf);

/** What a command did to one entry. A change of its marks alone does not count. */
export function entryChange(before?: string, after?: string): string | undefined {
  if (before?.slice(1) === after?.slice(1)) return undefined;
  if (after === undefined) return "deleted";
  if (isUnmerged(after)) return "unmerged";
  return isStaged(before) ? "modified" : "added";
}

export const pathOf = (line: string) => line.slice(line.indexOf("\t") + 1);
export const isStaged = (line?: string) => line !== undefined && !line.startsWith(INTENDED, OBJECT_COLUMN);
export const isSubmodule = (line?: string) => line?.startsWith("160000", 2) === true;
export const skipsWorktree = (line = "") => /^s/i.test(line);
export const isAssumedUnchanged = (line = "") => /^[a-z]/.test(line);
const isUnmerged = (line: string) => line[0] === "M" || line[0] === "m";
