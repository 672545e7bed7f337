import { Mismatch } from "../../../mismatch.js";
import { namedPaths, watchFiles, watchIndex } from "./files.js";
import { isStaged, markIntended, pathOf, readIndex } from "./index-entries.js";
import { observe } from "./observe.js";
import { watchSummary } from "./summary.js";

/** For add and update-index. */
export const parse = observe(watchIndex);

export const rm = observe(
  (context) => (context.call.has("--cached") ? watchIndex : watchFiles(namedPaths))(context),
  watchSummary,
);

export const restore = observe((context) => {
  const onlyIndex = context.call.has("--staged") && !context.call.has("--worktree");
  return (onlyIndex ? watchIndex : watchFiles(namedPaths))(context);
});

export const addDryRun = observe(async (context) => {
  const index = await markIntended(context, await readIndex(context));
  const staged = new Set(index.filter(isStaged).map(pathOf));
  return async (stdout) => {
    const files = quotedPaths(stdout, "add|remove").map(({ verb, path }) => ({
      path,
      index: verb === "remove" ? "deleted" : staged.has(path) ? "modified" : "added",
    }));
    return { files, count: files.length, changed: false };
  };
});

export const rmDryRun = observe(async ({ call }) => async (stdout) => {
  const worktree = call.has("--cached") ? undefined : "deleted";
  const files = quotedPaths(stdout, "rm").map(({ path }) => ({ path, index: "deleted", worktree }));
  return { files, count: files.length, changed: false };
});

/** Reads lines like `add 'PATH'`, in which git escapes nothing, not even a newline. */
function quotedPaths(stdout: string, verbs: string) {
  if (stdout === "") return [];
  const pattern = new RegExp(`^(${verbs}) '(.*)'\n$`, "s");
  return stdout.split(new RegExp(`(?<='\n)(?=(?:${verbs}) ')`)).map((line) => {
    const [, verb, path] = pattern.exec(line) ?? [];
    if (path === undefined) throw new Mismatch(`unexpected line ${JSON.stringify(line)}`);
    return { verb, path };
  });
}
