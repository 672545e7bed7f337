import type { Call } from "../../../types.js";
import { type AtRisk, everyPath, namedPaths, watchFiles, watchIndex } from "./files.js";
import { watchHead } from "./head.js";
import { observe, onlyWith, unseenChange, type Watcher } from "./observe.js";
import { watchSummary } from "./summary.js";

/** With these flags, git throws local changes away or merges into them. */
const OVERWRITING = ["--force", "--discard-changes", "--merge", "--conflict"];

/** Giving up a step puts the files back as they were. */
const givenUp: AtRisk = (context, index) => (context.call.has("--abort", "--skip") ? everyPath(context, index) : []);

/** Merge, rebase, cherry-pick, revert and am. */
export const parse = observe(watchHead, watchFiles(givenUp), watchSummary);

const watchReset: Watcher = async (context) => {
  if (context.call.has("--hard")) return watchFiles(everyPath)(context);
  return context.call.has("--merge", "--keep") ? watchFiles()(context) : watchIndex(context);
};

export const reset = observe(watchHead, watchReset);

const watchCheckout: Watcher = async (context) => {
  const { call } = context;
  if (onlyCreatesBranch(call)) return async () => ({ changed: false });
  const takesPaths = call.command === "checkout";
  if (call.has(...OVERWRITING)) {
    const hasDashes = call.tokens.some(({ kind }) => kind === "dashes");
    return watchFiles(takesPaths && hasDashes ? namedPaths : everyPath)(context);
  }
  const mayNamePaths = takesPaths && (call.operands.length > 0 || call.has("--pathspec-from-file"));
  return watchFiles(mayNamePaths ? namedPaths : undefined)(context);
};

/** Switch and checkout. With --track, a call that moves nothing can still set an upstream. */
export const checkout = observe(watchHead, watchCheckout, onlyWith(["--track"], unseenChange));

/** For a new branch at HEAD, git touches neither the index nor the files, so they need no look. */
const onlyCreatesBranch = (call: Call) =>
  call.has("--create", "--force-create", "-b", "-B") && call.operands.length === 0 && !call.has(...OVERWRITING);
