import { type ChangesOptions, declaredWatchers } from "../../../parsers/changes.js";
import { runWatchers, type Watcher } from "../../../parsers/watchers.js";
import type { Adapter } from "../../../types.js";

export { type Finding, unseenChange, type Watcher } from "../../../parsers/watchers.js";

/** Makes one record of what these watchers find, and those that the manifest's options declare. */
export const observe =
  (...watchers: Watcher[]): Adapter<ChangesOptions | undefined> =>
  (context, options) =>
    runWatchers(context, [...declaredWatchers(context, options), ...watchers]);

/** Watches only the calls that have one of these flags. */
export const onlyWith =
  (flags: string[], watch: Watcher): Watcher =>
  async (context) =>
    context.call.has(...flags) ? watch(context) : async () => ({ changed: false });
