import { existsSync } from "node:fs";
import { toBytes } from "../../../bytes.js";
import { watchFiles } from "./files.js";
import { ask, observe, type Watcher } from "./observe.js";

const MARKERS = {
  "rebase-merge": "rebase",
  "rebase-apply/applying": "am",
  "rebase-apply": "rebase",
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
};

export const watchOperation: Watcher = async (context) => {
  const folder = (await ask(context, ["rev-parse", "--absolute-git-dir"])).slice(0, -1);
  const find = () => Object.entries(MARKERS).find(([file]) => existsSync(toBytes(`${folder}/${file}`)))?.[1] ?? null;
  const before = await context.look("operation", find);
  return async () => {
    const operation = await context.look("operation", find);
    return { operation, changed: operation !== before };
  };
};

export const parse = observe(watchFiles("worktree"), watchOperation);

export const reset = observe(
  watchFiles(({ call }) => (call.has("--hard", "--merge", "--keep") ? "worktree" : "index")),
  watchOperation,
);
