import type { Adapter, Call, Context, Rewrite } from "../../../types.js";
import { askedDetail, diffFormat } from "../diff.js";
import { DiffReader } from "../diff-reader.js";
import { splitBy } from "../split-by.js";
import { watchFiles } from "./files.js";
import { ask, observe, pieces, resolve, type Watcher } from "./observe.js";
import type { Reach } from "./snapshot.js";

const watchStashes: Watcher = async (context) => {
  const before = await readStashes(context);
  return async () => {
    const created = await readStashes(context);
    // One commit can be on the list twice, so entries are paired off and not looked up.
    const dropped = before.filter(({ hash }) => {
      const at = created.findIndex((entry) => entry.hash === hash);
      if (at >= 0) created.splice(at, 1);
      return at < 0;
    });
    return { created: created[0], dropped, changed: created.length + dropped.length > 0 };
  };
};

const pushReach = ({ call }: Context): Reach =>
  call.has("--all") ? "ignored" : call.has("--include-untracked") ? "untracked" : "worktree";

/** An entry keeps untracked and ignored files alike in its third parent. */
async function applyReach(context: Context): Promise<Reach> {
  const entry = context.call.operands[context.call.command === "stash branch" ? 1 : 0] ?? "0";
  return (await resolve(context, `${entry.replace(/^\d+$/, "refs/stash@{$&}")}^3`)) ? "ignored" : "worktree";
}

export const push = observe(watchStashes, watchFiles(pushReach));
export const apply = observe(watchStashes, watchFiles(applyReach));
export const drop = observe(watchStashes);

/** Unlike `git diff`, `stash show` gives counts unless it is asked for more. */
const detail = (call: Call) => askedDetail(call) ?? { stat: true };
export const show: Adapter = ({ call, emit }) => splitBy(new DiffReader(emit, detail(call)));
export const rewrite: Rewrite = (call, args) => ({ args: [...diffFormat(detail(call)), ...args] });

async function readStashes(context: Context) {
  const listing = await ask(context, ["stash", "list", "-z", "--no-show-signature", "--format=%H %gs"]);
  return pieces(listing, "\0").map((entry) => {
    const [hash, message] = entry.split(/ (.*)/s);
    return { hash, message };
  });
}
