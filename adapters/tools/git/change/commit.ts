import { nameCells, splitCells } from "../../../parsers/split.js";
import type { Context, Raw } from "../../../types.js";
import { diffFormat, readDiff } from "../diff.js";
import { ask, currentBranch, observe, resolve } from "./observe.js";

const COLUMNS = {
  hash: "%H",
  parents: "%P",
  author_name: "%an",
  author_email: "%ae",
  author_date: "%aI",
  subject: "%s",
};

export const parse = observe(async (context) => {
  const before = await resolve(context, "HEAD");
  return async (_stdout, { code }) => {
    const [hash, branch] = await Promise.all([resolve(context, "HEAD"), currentBranch(context)]);
    const changed = hash !== before;
    const made = hash && (changed || code === 0) ? await describe(context, hash) : { files: [] };
    return { ...made, branch, previous_hash: before, changed };
  };
});

async function describe(context: Context, hash: string): Promise<Raw> {
  const format = `--format=${Object.values(COLUMNS).join("%x00")}`;
  const options = ["-r", "-M", "--root", "--always", "--diff-merges=first-parent", "--encoding=UTF-8"];
  const text = await ask(context, ["diff-tree", ...options, ...diffFormat(), format, hash, "--"]);
  const columns = [...Object.keys(COLUMNS), "diff"];
  const { diff = "", ...commit } = nameCells(columns, splitCells(text, "\0", columns.length));
  return { ...commit, files: readDiff(diff.trimStart()) };
}
