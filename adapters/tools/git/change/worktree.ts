import { Mismatch } from "../../../mismatch.js";
import { wholeText } from "../../../parsers/split.js";
import type { Adapter, Context, Raw } from "../../../types.js";
import { changeOf, differences, observe, type Watcher } from "./observe.js";
import { ask, pieces } from "./probes.js";
import { watchRefs } from "./refs.js";

export const list: Adapter = ({ emit }) =>
  wholeText((stdout) => {
    for (const worktree of readWorktrees(stdout).values()) emit(worktree);
  });

const watchWorktrees: Watcher = async (context) => {
  const before = await askWorktrees(context);
  return async () => {
    const worktrees = differences(before, await askWorktrees(context)).map(([, old, now]) => ({
      ...(now ?? old),
      change: changeOf(old, now),
    }));
    return { worktrees, changed: worktrees.length > 0 };
  };
};

export const parse = observe(watchWorktrees);
export const add = observe(watchWorktrees, watchRefs("refs/heads"));

const askWorktrees = async (context: Context) =>
  readWorktrees(await ask(context, ["worktree", "list", "--porcelain", "-z"]));

function readWorktrees(text: string): Map<string, Raw> {
  const worktrees = pieces(text, "\0\0").map((block) => {
    const lines = Object.fromEntries(block.split("\0").map((line) => line.split(/ (.*)/s)));
    if (!lines.worktree) throw new Mismatch("an entry names no working tree");
    const worktree = {
      path: lines.worktree,
      hash: /^0+$/.test(lines.HEAD) ? undefined : lines.HEAD,
      branch: lines.branch?.replace(/^refs\/heads\//, ""),
      bare: "bare" in lines,
      locked: "locked" in lines,
      lock_reason: lines.locked,
      prunable: "prunable" in lines,
    };
    return [worktree.path, worktree] as const;
  });
  return new Map(worktrees);
}
