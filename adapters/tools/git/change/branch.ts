import { observe, onlyWith, type Watcher } from "./observe.js";
import { currentBranch } from "./probes.js";
import { watchRefs } from "./refs.js";
import { watchSettings } from "./settings.js";

/** A branch without commits has no ref, so only HEAD shows that it was renamed. */
const watchCurrent: Watcher = async (context) => {
  const before = await currentBranch(context);
  return async () => ({ changed: before !== (await currentBranch(context)) });
};

/** A repository can have far more remote branches than local ones, and only --remotes changes those. */
const watchBranches: Watcher = (context) =>
  watchRefs(context.call.has("--remotes") ? "refs/remotes" : "refs/heads")(context);

const watchNamedTags: Watcher = (context) =>
  watchRefs(...context.call.operands.map((name) => `refs/tags/${name}`))(context);

/** A forced copy onto a branch at the same commit changes only that branch's reflog. */
const watchCopy: Watcher = async (context) => {
  const forced = context.call.command === "branch --copy" && context.call.has("-C", "--force");
  return async () => ({ changed: forced ? null : false });
};

export const parse = observe(watchBranches, watchSettings, onlyWith(["--move", "-M"], watchCurrent), watchCopy);

export const tag = observe(watchNamedTags);
