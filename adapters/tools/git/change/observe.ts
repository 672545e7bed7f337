import { Mismatch } from "../../../mismatch.js";
import { wholeText } from "../../../parsers/split.js";
import type { Adapter, Context, Raw, ToolExit } from "../../../types.js";

/** Looks at one part of the repository before a command, and gives the function that says what became of it. */
export type Watcher = (context: Context) => Promise<(stdout: string, exit: ToolExit) => Promise<Finding>>;

export interface Finding extends Raw {
  changed: boolean;
  /** Whether the finding explains a failure even if nothing changed, as conflicts do. */
  telling?: boolean;
}

/** Makes one record of what the watchers found. A failure that left everything as it was has no record. */
export const observe =
  (...watchers: Watcher[]): Adapter =>
  async (context) => {
    const started = await Promise.all(watchers.map((watch) => watch(context).catch(postpone)));
    return wholeText(async (stdout, exit) => {
      const findings = await Promise.all(started.map((finish) => finish(stdout, exit)));
      const changed = findings.some((finding) => finding.changed);
      context.envelope({ changed });
      if (changed || !exit.failed || findings.some(({ telling }) => telling)) {
        context.emit(Object.assign({}, ...findings));
      }
    });
  };

/** A repository that cannot be read is git's to complain about, so the command still runs. */
function postpone(error: unknown) {
  if (!(error instanceof Mismatch)) throw error;
  return () => Promise.reject<Finding>(error);
}

/** The output of a question that must succeed. It takes no lock, so it never gets in another git's way. */
export async function ask(context: Context, args: string[], input?: string): Promise<string> {
  const { code, stdout, stderr } = await context.probe(args, { input, env: { GIT_OPTIONAL_LOCKS: "0" } });
  if (code !== 0) throw new Mismatch(`git ${args[0]} failed: ${stderr.trim()}`);
  return stdout;
}

/** The pieces of text that `terminator` ends. */
export const pieces = (text: string, terminator: string): string[] => text.split(terminator).slice(0, -1);

/** The entries that are not the same in both maps, as key, before and after. */
export function differences<Value>(before: Map<string, Value>, after: Map<string, Value>) {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((key) => [key, before.get(key), after.get(key)] as const)
    .filter(([, old, now]) => JSON.stringify(old) !== JSON.stringify(now));
}

export const changeOf = (before: unknown, after: unknown) =>
  before === undefined ? "created" : after === undefined ? "deleted" : "updated";

/** The one line that answers a question, or nothing if git says no. */
export const answer = async (context: Context, args: string[]): Promise<string | undefined> =>
  (await context.probe(args)).stdout.slice(0, -1) || undefined;

/** `at` are global flags that name another repository. */
export const resolve = (context: Context, revision: string, at: string[] = []) =>
  answer(context, [...at, "rev-parse", "-q", "--verify", revision]);

export const currentBranch = async (context: Context, at: string[] = []) =>
  (await answer(context, [...at, "symbolic-ref", "-q", "HEAD"]))?.replace(/^refs\/heads\//, "");
