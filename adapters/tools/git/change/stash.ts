import { type ChangesOptions, declaredWatchers } from "../../../parsers/changes.js";
import { runWatchers, unseenChange, type Watcher } from "../../../parsers/watchers.js";
import type { Adapter, Context } from "../../../types.js";
import { type AtRisk, everyPath, type FileChange, listed, namedPaths, watchFiles } from "./files.js";
import { watchHead } from "./head.js";
import { pathOf } from "./index-entries.js";
import { observe } from "./observe.js";
import { pieces, probe } from "./probes.js";

/**
 * The files that a new entry took from disk: the tracked ones by their stamps, the others from the entry itself. The
 * options watch the list of entries.
 */
export const push: Adapter<ChangesOptions> = (context, options) => {
  const [watchStashes = unseenChange] = declaredWatchers(context, options);
  // The operands of stash save are a description.
  const atRisk: AtRisk = context.call.command === "stash save" ? everyPath : namedPaths;
  const watchPush: Watcher = async () => {
    const [finishStashes, finishFiles] = await Promise.all([watchStashes(context), watchFiles(atRisk)(context)]);
    return async (...output) => {
      const [stashes, tracked] = await Promise.all([finishStashes(...output), finishFiles(...output)]);
      const tookUntracked = stashes.changed && context.call.has("--include-untracked", "--all");
      const untracked = tookUntracked ? await untrackedIn(context, "refs/stash") : [];
      const files = [...(tracked.files as FileChange[]), ...untracked.map((path) => ({ path, worktree: "deleted" }))];
      return { ...tracked, ...stashes, ...listed(files), changed: files.length > 0 || stashes.changed };
    };
  };
  return runWatchers(context, [watchPush]);
};

const appliedPaths: AtRisk = async (context, index) => {
  const entry = context.call.operands[context.call.command === "stash branch" ? 1 : 0] ?? "0";
  return [
    ...new Set([...index.map(pathOf), ...(await untrackedIn(context, entry.replace(/^\d+$/, "refs/stash@{$&}")))]),
  ];
};

/** An entry keeps untracked and ignored files alike in its third parent, if it has one. */
async function untrackedIn(context: Context, entry: string): Promise<string[]> {
  const { stdout } = await probe(context, ["ls-tree", "-r", "-z", "--name-only", "--full-tree", `${entry}^3`]);
  return pieces(stdout, "\0");
}

export const apply = observe(watchFiles(appliedPaths));
export const branch = observe(watchFiles(appliedPaths), watchHead);
