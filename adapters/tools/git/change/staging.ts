import { Mismatch } from "../../../mismatch.js";
import type { Context } from "../../../types.js";
import { watchFiles } from "./files.js";
import { ask, differences, observe, pieces, type Watcher } from "./observe.js";
import { INTENDED, takeSnapshot } from "./snapshot.js";

export const add = observe(watchFiles("index"));

export const rm = observe(watchFiles(({ call }) => (call.has("--cached") ? "index" : "worktree")));

export const restore = observe(
  watchFiles(({ call }) => (call.has("--staged") && !call.has("--worktree") ? "index" : "worktree")),
);

/** In `ls-files -v`, S is skip-worktree and lower case is assume-unchanged. */
const watchMarks: Watcher = async (context) => {
  const before = await readMarks(context);
  return async () => {
    const marks = differences(before, await readMarks(context)).map(([path, , tag = "H"]) => ({
      path,
      assume_unchanged: /[a-z]/.test(tag),
      skip_worktree: /s/i.test(tag),
    }));
    return { marks, changed: marks.length > 0 };
  };
};

export const updateIndex = observe(watchFiles("index"), watchMarks);

export const addDryRun = observe(async (context) => {
  const { entries } = await takeSnapshot(context, "index");
  const tracked = (path: string) => ![null, INTENDED].includes(entries.get(path)?.index ?? null);
  return async (stdout) => ({
    files: quotedPaths(stdout, "add|remove").map(({ verb, path }) => ({
      path,
      index: verb === "remove" ? "deleted" : tracked(path) ? "modified" : "added",
    })),
    changed: false,
  });
});

export const rmDryRun = observe(async ({ call }) => async (stdout) => {
  const worktree = call.has("--cached") ? undefined : "deleted";
  return { files: quotedPaths(stdout, "rm").map(({ path }) => ({ path, index: "deleted", worktree })), changed: false };
});

async function readMarks(context: Context) {
  const entries = pieces(await ask(context, ["ls-files", "-vz", "--full-name", ":/"]), "\0");
  return new Map(entries.filter((entry) => /^[a-zS]/.test(entry)).map((entry) => [entry.slice(2), entry[0]]));
}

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
