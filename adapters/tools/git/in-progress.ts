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

/** These traces are refs, so a repository in the reftable format has no file for them. */
const REFS = ["CHERRY_PICK_HEAD", "REVERT_HEAD"];

/** The absolute path of the git folder, or undefined outside a repository. */
export async function gitFolder({ probe }: Context): Promise<string | undefined> {
  const { code, stdout } = await probe(["rev-parse", "--absolute-git-dir"]);
  return code === 0 ? stdout.slice(0, -1) : undefined;
}

/**
 * The operation that waits to be continued or aborted. No porcelain format of git states it. Finding out starts a
 * process only in a reftable repository, and then one.
 */
export function operationIn(context: Context, folder: string): Promise<string | null> {
  const path = (file: string) => toBytes(`${folder}/${file}`);
  return context.look("operation", async () => {
    const refs = existsSync(path("reftable")) ? await existingRefs(context) : [];
    const [trace, operation] =
      Object.entries(TRACES).find(([name]) => refs.includes(name) || existsSync(path(name))) ?? [];
    const reverts = trace === "sequencer/todo" && readFileSync(path(trace), "utf8").startsWith("revert");
    return reverts ? "revert" : (operation ?? null);
  });
}

async function existingRefs({ probe }: Context): Promise<string[]> {
  const { stdout } = await probe(["for-each-ref", "--include-root-refs", "--format=%(refname)", ...REFS]);
  return stdout.split("\n");
}
