import type { Context } from "../../../types.js";
import { ask, pieces, type Watcher } from "./observe.js";
import { type Content, content, INTENDED, type Reach, type Snapshot, takeSnapshot, UNMERGED } from "./snapshot.js";

/** Watches HEAD and the files. */
export const watchFiles =
  (reachOf: Reach | ((context: Context) => Reach | Promise<Reach>)): Watcher =>
  async (context) => {
    const reach = typeof reachOf === "string" ? reachOf : await reachOf(context);
    const before = await takeSnapshot(context, reach);
    return async () => {
      const after = await takeSnapshot(context, reach);
      const files = compare(before, after, await committed(context, before.hash, after.hash), reach);
      const conflicts = [...after.entries].flatMap(([path, { index }]) => (index === UNMERGED ? path : []));
      return {
        branch: after.branch,
        previous_branch: before.branch,
        hash: after.hash,
        previous_hash: before.hash,
        files,
        conflicts,
        changed: files.length > 0 || before.hash !== after.hash || before.branch !== after.branch,
        telling: conflicts.length > 0,
      };
    };
  };

type Committed = Map<string, [Content, Content]>;

/** What each path that differs between two commits holds in them. An unborn branch has the empty tree. */
async function committed(context: Context, from?: string, to?: string): Promise<Committed> {
  const paths: Committed = new Map();
  if (from === to) return paths;
  const tree = async (hash?: string) =>
    hash ?? (await ask(context, ["hash-object", "-t", "tree", "--stdin"], "")).trim();
  const args = ["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", await tree(from), await tree(to)];
  const cells = pieces(await ask(context, [...args, "--"]), "\0");
  for (let at = 0; at < cells.length; at += 2) {
    const [oldMode, newMode, oldHash, newHash] = (cells[at] as string).slice(1).split(" ");
    paths.set(cells[at + 1] as string, [content(oldMode, oldHash), content(newMode, newHash)]);
  }
  return paths;
}

function compare(before: Snapshot, after: Snapshot, heads: Committed, reach: Reach) {
  const paths = [...new Set([...heads.keys(), ...before.entries.keys(), ...after.entries.keys()])].sort();
  return paths.flatMap((path) => {
    const [old, now] = [before.entries.get(path), after.entries.get(path)];
    // A path that status leaves out is everywhere as it is in HEAD.
    const unmoved = (old ?? now)?.head ?? null;
    const [oldHead, newHead] = heads.get(path) ?? [unmoved, unmoved];
    const changeIn = (place: "index" | "worktree") => change(old ? old[place] : oldHead, now ? now[place] : newHead);
    const index = changeIn("index");
    const worktree = reach === "index" ? undefined : changeIn("worktree");
    return index || worktree ? { path, index, worktree } : [];
  });
}

function change(before: Content, after: Content): string | undefined {
  if (before === after) return undefined;
  if (after === UNMERGED) return "unmerged";
  if (after === null) return "deleted";
  return before === null || before === INTENDED ? "added" : "modified";
}
