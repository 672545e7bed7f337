import { Mismatch } from "../../../mismatch.js";
import type { Context, Probe } from "../../../types.js";

/** A probe takes no lock, and downloads no object that a partial clone lacks. An older git knows only the last way. */
const WITHOUT_EFFECTS = { GIT_OPTIONAL_LOCKS: "0", GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" };

/** Global flags for a probe that reads the index, which would otherwise start the user's file system monitor. */
export const NO_MONITOR = ["-c", "core.fsmonitor="];

/** Asks git a question that may fail. */
export const probe = (context: Context, args: string[], input?: string): Promise<Probe> =>
  context.probe(args, { input, env: WITHOUT_EFFECTS });

/** The output of a question that must succeed. */
export async function ask(context: Context, args: string[], input?: string): Promise<string> {
  const { code, stdout, stderr } = await probe(context, args, input);
  if (code !== 0) throw new Mismatch(`git ${args.join(" ")} failed: ${stderr.trim()}`);
  return stdout;
}

/** The one line that answers a question, or nothing if git says no. */
export const answer = async (context: Context, args: string[]): Promise<string | undefined> =>
  (await probe(context, args)).stdout.slice(0, -1) || undefined;

/** The pieces of text that `terminator` ends. */
export const pieces = (text: string, terminator: string): string[] => text.split(terminator).slice(0, -1);

/** The object that a revision names. `repository` are global flags that choose another repository. */
export const resolve = (context: Context, revision: string, repository: string[] = []) =>
  answer(context, [...repository, "rev-parse", "-q", "--verify", revision]);

/** Maps short names to full hashes, in one process. A name that this repository does not know maps to nothing. */
export async function resolveAll(context: Context, names: (string | undefined)[]) {
  const wanted = [...new Set(names)].filter(Boolean);
  const input = wanted.map((name) => `${name}\n`).join("");
  const found = input ? pieces(await ask(context, ["cat-file", "--batch-check=%(objectname)"], input), "\n") : [];
  return new Map(wanted.map((name, at) => [name, found[at]?.includes(" ") ? undefined : found[at]]));
}

export const currentBranch = async (context: Context, repository: string[] = []) =>
  (await answer(context, [...repository, "symbolic-ref", "-q", "HEAD"]))?.replace(/^refs\/heads\//, "");
