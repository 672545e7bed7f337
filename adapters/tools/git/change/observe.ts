import { Mismatch } from "../../../mismatch.js";
import { wholeText } from "../../../parsers/split.js";
import type { Adapter, Context, Raw, ToolExit } from "../../../types.js";

/** Looks at one part of the repository before a command, and gives the function that says what became of it. */
export type Watcher = (context: Context) => Promise<(stdout: string, exit: ToolExit) => Promise<Finding>>;

export interface Finding extends Raw {
  /** Whether the watched part changed, or null if the watcher cannot tell. */
  changed: boolean | null;
  /** The finding is worth a record even if the command failed and changed nothing, as conflicts are. */
  explainsFailure?: boolean;
}

/** Makes one record of what the watchers found. A failure that left everything as it was has no record. */
export const observe =
  (...watchers: Watcher[]): Adapter =>
  async (context) => {
    const started = await Promise.all(watchers.map((watch) => watch(context).catch(postpone)));
    return wholeText(async (stdout, exit) => {
      const findings = await Promise.all(started.map((finish) => finish(stdout, exit)));
      const verdicts = findings.map((finding) => finding.changed);
      const changed = verdicts.includes(true) || (verdicts.includes(null) ? null : false);
      context.envelope({ changed });
      if (changed || !exit.failed || findings.some(({ explainsFailure }) => explainsFailure)) {
        context.emit(Object.assign({}, ...findings));
      }
    });
  };

/** A repository that cannot be read is git's to complain about, so the command still runs. */
function postpone(error: unknown) {
  if (!(error instanceof Mismatch)) throw error;
  return () => Promise.reject<Finding>(error);
}

/** Watches only the calls that have one of these flags. */
export const onlyWith =
  (flags: string[], watch: Watcher): Watcher =>
  async (context) =>
    context.call.has(...flags) ? watch(context) : async () => ({ changed: false });

/** Stands for a change that no watcher sees. The result's `changed` is then true or null, and never false. */
export const unseenChange: Watcher = async () => async () => ({ changed: null });

/** The entries that are not the same in both maps, as key, before and after. */
export function differences<Value>(before: Map<string, Value>, after: Map<string, Value>) {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((key) => [key, before.get(key), after.get(key)] as const)
    .filter(([, old, now]) => old !== now && JSON.stringify(old) !== JSON.stringify(now));
}

export const changeOf = (before: unknown, after: unknown) =>
  before === undefined ? "created" : after === undefined ? "deleted" : "updated";
