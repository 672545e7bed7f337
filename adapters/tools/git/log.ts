import { Mismatch } from "../../mismatch.js";
import { splitOn } from "../../parsers/split.js";
import type { Adapter, Call, Context, Parser, Rewrite } from "../../types.js";
import { commitFormat } from "./commit-format.js";
import { COMMIT_MARK, CommitReader } from "./commit-reader.js";
import { askedDetail, type Detail, diffFormat } from "./diff-detail.js";
import { pathRestorer } from "./relative.js";
import { mayNameTags, readObjects } from "./show.js";
import { splitBy } from "./split-by.js";

const COMBINING_FLAGS = ["--cc", "--combined"];
const MERGE_DIFF_FLAGS = [...COMBINING_FLAGS, "-m", "--diff-merges", "--first-parent"];

/** `git log` and `git show`, with the flags that `rewrite` adds. */
export const parse: Adapter = async (context) => {
  const { call, emit } = context;
  const detail = detailOf(call);
  if (!detail && !isShow(call)) return plainLog(context);
  const diffsMerges = isShow(call) || call.has(...MERGE_DIFF_FLAGS);
  const fromTop = await pathRestorer(context, detail);
  const readCommits = (onCommit: Context["emit"]) =>
    splitBy(new CommitReader(onCommit, commitFormat(call), detail, diffsMerges, fromTop));
  return isShow(call) && mayNameTags(call) ? readObjects(context, readCommits) : readCommits(emit);
};

export const rewrite: Rewrite = (call, args) => {
  const detail = detailOf(call);
  const format = (detail || isShow(call) ? COMMIT_MARK : "") + commitFormat(call).placeholders.join("%x00");
  const added = [`--format=${format}`, ...(detail ? [...diffFormat(detail), "--root"] : ["-z", "--no-patch"])];
  // A graph is drawn in topological order, of commits whose parents are rewritten.
  if (call.has("--graph")) added.push("--topo-order", ...(call.has("--full-history") ? ["--parents"] : []));
  // A date format makes git name reflog entries by their time.
  if (call.has("--walk-reflogs") && call.has("--date", "--relative-date")) added.push("--date=iso-strict");
  // A merge's counts are against its first parent in any case; this way each file has its status too.
  if (isShow(call) && detail?.stat && !detail.patch && !detail.names) added.push("--diff-merges=first-parent");
  // One write for each commit would cost more than formatting it, but a slow search should show what it has.
  const searches = detail || call.has("-S", "-G", "--follow");
  return {
    args: [...added, ...args],
    env: searches ? {} : { GIT_FLUSH: "0" },
    brief: detail?.patch ? { text: true } : undefined,
  };
};

const isShow = (call: Call) => call.command === "show";

function detailOf(call: Call): Detail | undefined {
  if (call.has("--no-patch", "--quiet")) return askedDetail(call);
  const merges = call.value("--diff-merges") ?? "off";
  const implied = isShow(call) || call.has(...COMBINING_FLAGS) || !["off", "none"].includes(merges);
  return askedDetail(call) ?? (implied ? { patch: true } : undefined);
}

function plainLog({ call, emit }: Context): Parser {
  const { placeholders, read } = commitFormat(call);
  const cells: string[] = [];
  let count = 0;
  const onCell = (cell: string) => {
    cells[count++] = cell;
    if (count < placeholders.length) return;
    count = 0;
    emit(read(cells));
  };
  return splitOn("\0", onCell, () => {
    if (count > 0) throw new Mismatch("the output ends inside a commit");
  });
}
