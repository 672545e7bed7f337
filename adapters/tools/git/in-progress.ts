import { existsSync, readFileSync } from "node:fs";
import { toBytes } from "../../bytes.js";
import type { Context } from "../../types.js";

/** The file that each operation keeps in the git folder. A rebase can stop in a merge or a pick, so it comes first. */
const TRACES = {
  "rebase-apply/applying": "am",
  "rebase-apply": "rebase",
  "rebase-merge": "rebase",
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
  "sequencer/todo": "cherry-pick",
  BISECT_LOG: "bisect",
};

/** The operation that waits to be continued or aborted. No porcelain format of git states it. */
export async function operationInProgress(context: Context): Promise<string | null> {
  const { code, stdout } = await context.probe(["rev-parse", "--absolute-git-dir"]);
  if (code !== 0) return null;
  const inGitFolder = (file: string) => toBytes(`${stdout.slice(0, -1)}/${file}`);
  return context.look("operation", () => {
    const [file, operation] = Object.entries(TRACES).find(([trace]) => existsSync(inGitFolder(trace))) ?? [];
    const reverts = file === "sequencer/todo" && readFileSync(inGitFolder(file), "utf8").startsWith("revert");
    return reverts ? "revert" : (operation ?? null);
  });
}
