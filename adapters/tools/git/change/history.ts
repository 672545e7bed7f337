import { operationInProgress } from "../in-progress.js";
import { watchFiles } from "./files.js";
import { observe, type Watcher } from "./observe.js";

export const watchOperation: Watcher = async (context) => {
  const before = await operationInProgress(context);
  return async () => {
    const operation = await operationInProgress(context);
    return { operation, changed: operation !== before };
  };
};

export const parse = observe(watchFiles("worktree"), watchOperation);

export const reset = observe(
  watchFiles(({ call }) => (call.has("--hard", "--merge", "--keep") ? "worktree" : "index")),
  watchOperation,
);
