import { watchFiles } from "./files.js";
import { watchHead } from "./head.js";
import { observe, type Watcher } from "./observe.js";

/** Only git's first line is read, since a commit's message can follow. */
const watchStep: Watcher = async () => async (text) => ({
  remaining: /^Bisecting: (\d+) revisions? left/.exec(text)?.[1],
  first_bad: /^([\da-f]+) is the first \S+ commit\n/.exec(text)?.[1],
  candidates: text.startsWith("There are only 'skip'ped") ? text.match(/^[\da-f]+$/gm) : undefined,
  changed: false,
});

export const parse = observe(watchHead, watchFiles(), watchStep);
