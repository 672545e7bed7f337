import { Mismatch } from "../mismatch.js";
import type { Context, Parser, Raw, ToolExit } from "../types.js";
import { wholeText } from "./split.js";

/** Looks at something before a command, and gives the function that says what became of it. */
export type Watcher = (context: Context) => Promise<(stdout: string, exit: ToolExit) => Promise<Finding>>;

export interface Finding extends Raw {
  /** Whether the watched thing changed, or null if the watcher cannot tell. */
  changed: boolean | null;
  /** The finding is worth a record even if the command failed and changed nothing, as conflicts are. */
  explainsFailure?: boolean;
}

/** Stands for a change that no watcher sees. The result's `changed` is then true or null, and never false. */
export const unseenChange: Watcher = async () => async () => ({ changed: null });

/**
 * Starts the watchers, and joins their findings when the command ends. `report` is not called for a failure that left
 * everything as it was.
 */
export async function runWatchers(context: Context, watchers: Watcher[], report = context.emit): Promise<Parser> {
  const started = await Promise.all(watchers.map((watch) => watch(context).catch(postpone)));
  return wholeText(async (stdout, exit) => {
    const findings = await Promise.all(started.map((finish) => finish(stdout, exit)));
    const verdicts = findings.map((finding) => finding.changed);
    const changed = verdicts.includes(true) || (verdicts.includes(null) ? null : false);
    context.envelope({ changed });
    if (changed || !exit.failed || findings.some(({ explainsFailure }) => explainsFailure)) {
      report(Object.assign({ text: stdout }, ...findings, { changed }));
    }
  });
}

/** What cannot be looked at beforehand is the tool's to complain about, so the command still runs. */
function postpone(error: unknown) {
  if (!(error instanceof Mismatch)) throw error;
  return () => Promise.reject<Finding>(error);
}
