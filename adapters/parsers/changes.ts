import { holds } from "../condition.js";
import type { Condition } from "../format.js";
import type { Context, Parser, Raw } from "../types.js";
import { type Change, changesByKey, changesByValue } from "./differences.js";
import { type Ask, asker, type Watch } from "./question.js";
import { runWatchers, unseenChange, type Watcher } from "./watchers.js";

export interface ChangesOptions {
  watch?: Record<string, Watch>;
  /** The calls that can change something which no watch shows. */
  unsure?: Condition;
}

/** What one watch found, which fields read under the watch's name. */
export interface Difference extends Record<"changes" | Change["change"], Change[]> {
  count: number;
  /** The first record of each answer, for a question about one thing. */
  before?: Raw;
  after?: Raw;
}

/** Asks the same questions before and after a command. A collection has a record for each difference in the answers. */
export function changes(context: Context, options: ChangesOptions): Promise<Parser> {
  const reportEach = (found: Raw) => {
    context.envelope(found);
    for (const name of Object.keys(options.watch ?? {})) {
      for (const change of (found[name] as Difference | undefined)?.changes ?? []) context.emit(change);
    }
  };
  const declared = declaredWatchers(context, options);
  // Where no question is asked, nothing proves that the call changed nothing.
  const watchers = declared.length > 0 ? declared : [unseenChange];
  return runWatchers(context, watchers, context.single ? context.emit : reportEach);
}

/** The watchers that the options name for this call. */
export function declaredWatchers({ call }: Context, { watch = {}, unsure }: ChangesOptions = {}): Watcher[] {
  const [askBefore, askAfter] = [asker(), asker()];
  const watchers = Object.entries(watch)
    .filter(([, { when }]) => holds(when, call))
    .map(([name, each]) => watcherOf(name, each, askBefore, askAfter));
  return unsure && holds(unsure, call) ? [...watchers, unseenChange] : watchers;
}

function watcherOf(name: string, watch: Watch, askBefore: Ask, askAfter: Ask): Watcher {
  return async (context) => {
    const before = await askBefore(context, watch);
    return async () => {
      const after = await askAfter(context, watch);
      const difference = compareAnswers(watch, before, after);
      // A list that was absent and is now empty has been made, although it has no record to show for it.
      return { [name]: difference, changed: difference.count > 0 || !before !== !after };
    };
  };
}

function compareAnswers({ key, compare }: Watch, before: Raw[] = [], after: Raw[] = []): Difference {
  const compared = compare === undefined ? undefined : [compare].flat();
  const all = key ? changesByKey(before, after, [key].flat(), compared) : changesByValue(before, after, compared);
  const only = (kind: Change["change"]) => all.filter(({ change }) => change === kind);
  return {
    changes: all,
    created: only("created"),
    updated: only("updated"),
    deleted: only("deleted"),
    count: all.length,
    before: before[0],
    after: after[0],
  };
}
