import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { attempt } from "../../../src/support/attempt.js";
import { Mismatch } from "../../mismatch.js";
import type { Adapter, Context, Raw } from "../../types.js";
import { isDryRun, report } from "./report.js";

const PROJECT_FILES = ["package.json", "package-lock.json", "npm-shrinkwrap.json"];

/** In a package.json: a script that runs on every install, or a workspace or linked folder that may have one. */
const RUNS_EVERY_TIME = /"(?:(?:pre|post)?(?:install|prepare)|prepublish|workspaces)"\s*:|"(?:file:|\.{1,2}\/)/;

/** The packages that an install added, changed or removed. Saving a dependency is a change too, even with none. */
export const parse: Adapter = async (context) => {
  const before = await context.look("project files before", () => projectDigest(context));
  return report(async (document, output) => {
    const {
      add = [],
      change = [],
      remove = [],
      ...summary
    } = document as Raw & Record<"add" | "change" | "remove", Raw[]>;
    if (typeof summary.added !== "number") throw new Mismatch("the JSON is no summary of an install");
    for (const added of add) context.emit({ ...added, action: "installed" });
    for (const { from, to } of change) context.emit({ ...(to as Raw), action: "updated", previous: from });
    for (const removed of remove) context.emit({ ...removed, action: "removed", version: null, previous: removed });
    const saved = before !== (await context.look("project files after", () => projectDigest(context)));
    const changed = saved || (!isDryRun(context) && Boolean(summary.added || summary.changed || summary.removed));
    const unknown = !changed && (await context.look("project has install scripts", () => mayRunScripts(context)));
    const audit = summary.audit as Raw | undefined;
    const counts = ((audit?.metadata ?? audit) as Raw | undefined)?.vulnerabilities;
    context.envelope({
      ...summary,
      updated: summary.changed,
      counts,
      output,
      changed: unknown ? null : changed,
    });
  });
};

function projectDigest(context: Context): string {
  return createHash("sha256").update(readUpwards(context, PROJECT_FILES).join("\0")).digest("hex");
}

/** Scripts run even when no package changes, and npm does not know what they write. */
function mayRunScripts(context: Context): boolean {
  if (context.call.has("--ignore-scripts")) return false;
  return readUpwards(context, ["package.json"]).some((text) => RUNS_EVERY_TIME.test(text));
}

/** The project's root is the working folder or one above it, so the named files are read in all of those. */
function readUpwards({ cwd, call }: Context, names: string[]): string[] {
  const texts: string[] = [];
  for (let folder = resolve(cwd, call.value("--prefix") ?? "."); ; folder = dirname(folder)) {
    texts.push(...names.map((name) => attempt(() => readFileSync(join(folder, name), "latin1")) ?? ""));
    if (folder === dirname(folder)) return texts;
  }
}
