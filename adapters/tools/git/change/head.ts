import { Mismatch } from "../../../mismatch.js";
import type { Context } from "../../../types.js";
import { operationIn } from "../in-progress.js";
import type { Watcher } from "./observe.js";
import { ask, currentBranch } from "./probes.js";

/** Watches the current branch, its commit, and the operation in progress. */
export const watchHead: Watcher = async (context) => {
  const look = async () => {
    const head = await readHead(context);
    return { ...head, operation: await operationIn(context, head.gitDir) };
  };
  const before = await look();
  return async () => {
    const { branch, hash, operation } = await look();
    const moved = branch !== before.branch || hash !== before.hash || operation !== before.operation;
    // An operation can take a step that leaves HEAD alone, as when it skips a patch and stops at the next.
    const mayHaveStepped = operation !== null && context.call.has("--continue", "--skip");
    return {
      branch,
      hash,
      operation,
      previous_branch: before.branch,
      previous_hash: before.hash,
      changed: moved || (mayHaveStepped ? null : false),
    };
  };
};

/** Takes one process, or two on a branch without commits, of which rev-parse says nothing. */
export async function readHead(context: Context) {
  const question = ["rev-parse", "--absolute-git-dir", "--revs-only", "HEAD", "--symbolic-full-name", "HEAD"];
  const [, gitDir, hash, ref] = /^(.*?)\n(?:([\da-f]{40,64})\n(?:(.*)\n)?)?$/s.exec(await ask(context, question)) ?? [];
  if (gitDir === undefined) throw new Mismatch("git did not name the repository");
  if (ref === undefined) return { gitDir, hash, branch: await currentBranch(context) };
  return { gitDir, hash, branch: ref === "HEAD" ? undefined : ref.replace(/^refs\/heads\//, "") };
}
