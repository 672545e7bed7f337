import type { Context } from "../../../types.js";
import {
  changedEntries,
  conflictsIn,
  entryChange,
  type Index,
  isAssumedUnchanged,
  isSubmodule,
  markIntended,
  pathOf,
  readIndex,
  selectPaths,
  skipsWorktree,
} from "./index-entries.js";
import type { Finding, Watcher } from "./observe.js";
import { answer } from "./probes.js";
import { readStamps } from "./stamps.js";

export interface FileChange {
  path: string;
  index?: string;
  worktree?: string;
}

/** Gives the paths whose files a call may overwrite although their entries in the index stay, as `restore` does. */
export type AtRisk = (context: Context, index: Index) => string[] | Promise<string[]>;

/** Watches the index, for a command that leaves the files on disk alone. */
export const watchIndex: Watcher = async (context) => {
  const look = async () => markIntended(context, await readIndex(context));
  const before = await look();
  return async () => {
    const after = await look();
    const entries = changedEntries(before, after);
    const files = entries.map(([path, old, now]) => ({ path, index: entryChange(old, now) }));
    const marks = entries.flatMap(([path, old, now]) => {
      const [was, is] = [marksOf(old), marksOf(now)];
      return was.assume_unchanged === is.assume_unchanged && was.skip_worktree === is.skip_worktree
        ? []
        : { path, ...is };
    });
    return { ...finding(files, after), marks, changed: entries.length > 0 };
  };
};

/** Watches the index and the files. A file changes along with its entry, so only those at risk are looked at twice. */
export const watchFiles =
  (atRisk: AtRisk = () => []): Watcher =>
  async (context) => {
    const [before, top] = await Promise.all([readIndex(context), answer(context, ["rev-parse", "--show-toplevel"])]);
    const oldStamps = await readStamps(context, top ?? ".", await atRisk(context, before));
    return async () => {
      const after = await readIndex(context);
      const entries = new Map(changedEntries(before, after).map(([path, ...lines]) => [path, lines]));
      const paths = [...oldStamps.keys(), ...[...entries.keys()].filter((path) => !oldStamps.has(path))];
      const stamps = await readStamps(context, top ?? ".", paths);
      const files = paths.map((path) => {
        const [old, now] = entries.get(path) ?? [];
        const stamp = stamps.get(path) ?? null;
        const oldStamp = oldStamps.get(path);
        const worktree = oldStamp === undefined ? changeWithEntry(old, now, stamp) : changeOnDisk(oldStamp, stamp);
        return { path, index: entryChange(old, now), worktree };
      });
      const found = finding(files, after);
      // With submodule.recurse, files inside a submodule are overwritten too, and those are not looked at.
      const unsure = before.some((line) => isSubmodule(line) && oldStamps.has(pathOf(line)));
      return { ...found, changed: found.changed || (unsure ? null : false) };
    };
  };

export const everyPath: AtRisk = (_context, index) => index.map(pathOf);

/** The paths that the call's operands select, in the index or in the commit that --source names. */
export const namedPaths: AtRisk = async (context, index) => {
  const { call } = context;
  const dashes = call.tokens.findIndex(({ kind }) => kind === "dashes");
  // Only checkout can have a commit before the dashes.
  const tokens = call.command === "checkout" ? call.tokens.slice(dashes + 1) : call.tokens;
  const pathspecs = tokens.flatMap(({ kind, words }) => (kind === "operand" ? words : []));
  const source = call.has("--source") ? [`--with-tree=${call.value("--source")}`] : [];
  const selected = await selectPaths(context, [...source, "--", ...(pathspecs.length > 0 ? pathspecs : [":/"])]);
  return pathspecs.length > 0 && selected ? selected : [...new Set([...index.map(pathOf), ...(selected ?? [])])];
};

/** The fields that describe these files, leaving out those to which nothing happened. */
export function listed(candidates: FileChange[]) {
  const files = candidates.filter(({ index, worktree }) => index || worktree);
  return { files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), count: files.length };
}

function finding(candidates: FileChange[], after: Index): Finding {
  const [{ files, count }, conflicts] = [listed(candidates), conflictsIn(after)];
  return { files, count, conflicts, changed: count > 0, explainsFailure: conflicts.length > 0 };
}

const marksOf = (line?: string) => ({ assume_unchanged: isAssumedUnchanged(line), skip_worktree: skipsWorktree(line) });

function changeOnDisk(before: string | null, after: string | null): string | undefined {
  if (before === after) return undefined;
  return before === null ? "added" : after === null ? "deleted" : "modified";
}

/** What became of a file that was not looked at before the call, going by its entries and by what is on disk now. */
function changeWithEntry(before: string | undefined, after: string | undefined, stamp: string | null) {
  const exists = after !== undefined && stamp !== null;
  // A file outside a sparse checkout was not on disk. One that keeps its mark and is there now was there before too.
  const existed = before !== undefined && (!skipsWorktree(before) || (exists && skipsWorktree(after)));
  if (existed !== exists) return exists ? "added" : "deleted";
  // Git leaves alone a submodule's folder, and our file where the other side of a conflict has none.
  const leftAlone = isSubmodule(after) || after?.endsWith("2");
  return exists && !leftAlone && entryChange(before, after) ? "modified" : undefined;
}
