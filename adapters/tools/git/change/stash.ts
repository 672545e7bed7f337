import type { Context } from "../../../types.js";
import { type AtRisk, everyPath, type FileChange, listed, namedPaths, watchFiles } from "./files.js";
import { watchHead } from "./head.js";
import { pathOf } from "./index-entries.js";
import { observe, type Watcher } from "./observe.js";
import { ask, NO_MONITOR, pieces, probe } from "./probes.js";

const watchStashes: Watcher = async (context) => {
  const before = await readStashes(context);
  return async () => {
    const created = await readStashes(context);
    // One commit can be on the list twice, so entries are paired off and not looked up.
    const dropped = before.filter(({ hash }) => {
      const at = created.findIndex((entry) => entry.hash === hash);
      if (at >= 0) created.splice(at, 1);
      return at < 0;
    });
    return { created: created[0], dropped, changed: created.length + dropped.length > 0 };
  };
};

/** The files that a new entry took from disk: the tracked ones by their stamps, the others from the entry itself. */
const watchPush: Watcher = async (context) => {
  // The operands of stash save are a description.
  const atRisk: AtRisk = context.call.command === "stash save" ? everyPath : namedPaths;
  const [finishStashes, finishFiles] = await Promise.all([watchStashes(context), watchFiles(atRisk)(context)]);
  return async (...output) => {
    const [stashes, tracked] = await Promise.all([finishStashes(...output), finishFiles(...output)]);
    const tookUntracked = stashes.changed && context.call.has("--include-untracked", "--all");
    const untracked = tookUntracked ? await untrackedIn(context, "refs/stash") : [];
    const files = [...(tracked.files as FileChange[]), ...untracked.map((path) => ({ path, worktree: "deleted" }))];
    return { ...tracked, ...stashes, ...listed(files), changed: stashes.changed || files.length > 0 };
  };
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

export const push = observe(watchPush);
export const apply = observe(watchStashes, watchFiles(appliedPaths));
export const branch = observe(watchStashes, watchFiles(appliedPaths), watchHead);
export const drop = observe(watchStashes);

async function readStashes(context: Context) {
  const options = ["--walk-reflogs", "-z", "--no-show-signature", "--format=%H %gs", "--ignore-missing"];
  const listing = await ask(context, [...NO_MONITOR, "log", ...options, "refs/stash", "--"]);
  return pieces(listing, "\0").map((entry) => {
    const [hash, message] = entry.split(/ (.*)/s);
    return { hash, message };
  });
}
