import { Mismatch } from "../../../mismatch.js";
import { watchFiles } from "./files.js";
import { observe } from "./observe.js";
import { INTENDED, takeSnapshot } from "./snapshot.js";

export const index = observe(watchFiles("index"));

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

/** Reads lines like `add 'PATH'`, in which git escapes nothing, not even a newline. */
function quotedPaths(stdout: string, verbs: string) {
  if (stdout === "") return [];
  return stdout.split(new RegExp(`(?<='\n)(?=(?:${verbs}) ')`)).map((line) => {
    const [, verb, path] = new RegExp(`^(${verbs}) '(.*)'\n$`, "s").exec(line) ?? [];
    if (path === undefined) throw new Mismatch(`unexpected line ${JSON.stringify(line)}`);
    return { verb, path };
  });
}
