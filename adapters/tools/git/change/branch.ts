import { currentBranch, observe, type Watcher } from "./observe.js";
import { watchRefs } from "./refs.js";
import { watchSettings } from "./settings.js";

/** A branch without commits has no ref, so only HEAD shows that it was renamed. */
const watchCurrent: Watcher = async (context) => {
  const before = await currentBranch(context);
  return async () => ({ changed: before !== (await currentBranch(context)) });
};

export const parse = observe(watchRefs("refs/heads", "refs/remotes"), watchSettings, watchCurrent);

export const tag = observe(watchRefs("refs/tags"));
