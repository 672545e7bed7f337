import { nameCells, splitCells } from "../../../parsers/split.js";
import type { Context, Raw } from "../../../types.js";
import { readDiff } from "../diff.js";
import { diffFormat } from "../diff-detail.js";
import { readHead } from "./head.js";
import { observe } from "./observe.js";
import { ask, NO_MONITOR, pieces, probe, resolve } from "./probes.js";
import { shorten } from "./summary.js";

const COLUMNS = {
  hash: "%H",
  short_hash: "%h",
  parents: "%P",
  author_name: "%an",
  author_email: "%ae",
  author_date: "%aI",
  subject: "%s",
};

/** How many entries of the reflog a post-commit hook may add before the call's own commit is no longer found. */
const REFLOG_DEPTH = 50;

export const parse = observe(async (context) => {
  const { branch, hash: before } = await readHead(context);
  return async (stdout, { code }) => {
    const unchanged = { files: [], branch, previous_hash: before, changed: false };
    if (code !== 0 && (await resolve(context, "HEAD")) === before) return unchanged;
    // A post-commit hook may have moved HEAD, but git's first line names the commit that the call itself made.
    const [heading, named] = /^\[[^\n]*? ([\da-f]{4,})\] .*\n/m.exec(stdout) ?? [];
    const commit = await describe(context, named ? `${named}^{commit}` : await firstInReflogAfter(context, before));
    const rest = heading ? pieces(stdout.slice(stdout.indexOf(heading) + heading.length), "\n") : [];
    return { ...unchanged, ...commit, summary: shorten(rest), changed: commit.hash !== before };
  };
});

/** Finds the call's commit when --quiet keeps git from naming it. Without a reflog, that is taken to be HEAD. */
async function firstInReflogAfter(context: Context, before?: string): Promise<string> {
  const { stdout } = await probe(context, ["rev-list", "--walk-reflogs", `--max-count=${REFLOG_DEPTH}`, "HEAD", "--"]);
  const newestFirst = pieces(stdout, "\n");
  if (before !== undefined) return newestFirst[newestFirst.indexOf(before) - 1] ?? "HEAD";
  // An orphan branch shares HEAD's reflog with others, so a first commit is found as the root of the history.
  return pieces(await ask(context, ["rev-list", "--max-parents=0", "--first-parent", "HEAD", "--"]), "\n")[0] ?? "HEAD";
}

async function describe(context: Context, commit: string): Promise<Raw> {
  const format = `--format=${Object.values(COLUMNS).join("%x00")}`;
  const options = ["-r", "--root", "--always", "--diff-merges=first-parent", "--abbrev", "--encoding=UTF-8", format];
  const question = (detail: string[]) => [...NO_MONITOR, "diff-tree", ...options, ...detail, commit, "--"];
  const counted = await probe(context, question(["-M", ...diffFormat()]));
  // A partial clone may lack the old contents. Names, and renames without edits, need none.
  const text = counted.code === 0 ? counted.stdout : await ask(context, question(["-M100%", "--raw", "-z"]));
  const columns = [...Object.keys(COLUMNS), "diff"];
  const { diff = "", ...described } = nameCells(columns, splitCells(text, "\0", columns.length));
  const files = readDiff(diff.trimStart(), counted.code === 0 ? undefined : { names: true });
  return { ...described, files, count: files.length };
}
