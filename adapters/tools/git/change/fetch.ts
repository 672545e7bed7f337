import { watchFiles } from "./files.js";
import { watchOperation } from "./history.js";
import { ask, observe, resolve, type Watcher } from "./observe.js";
import { watchRefs } from "./refs.js";
import { watchSettings } from "./settings.js";

/** A fetch can bring in a commit that no ref names. */
const watchFetchHead: Watcher = async (context) => {
  const before = await resolve(context, "FETCH_HEAD");
  return async (_stdout, { failed }) => {
    if (failed || context.call.has("--no-write-fetch-head")) return { changed: false };
    const hash = await resolve(context, "FETCH_HEAD");
    const changed =
      hash !== undefined && hash !== before && !(await ask(context, ["for-each-ref", "--points-at", hash]));
    return { fetch_head: hash, changed };
  };
};

/** A shallow history can grow or shrink while every ref stays. */
const watchDepth: Watcher = async (context) => {
  const shallow = context.call.has("--depth", "--deepen", "--unshallow", "--shallow-since", "--shallow-exclude");
  const count = async () => shallow && (await ask(context, ["rev-list", "--count", "--all"]));
  const before = await count();
  return async () => ({ changed: before !== (await count()) });
};

export const parse = observe(watchRefs(), watchSettings, watchDepth, watchFetchHead);

export const pull = observe(watchFiles("worktree"), watchOperation, watchRefs(), watchSettings, watchDepth);
