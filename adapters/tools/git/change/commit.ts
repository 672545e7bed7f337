import { Mismatch } from "../../../mismatch.js";
import { splitCells } from "../../../split.js";
import type { Context, Raw } from "../../../types.js";
import { ask, currentBranch, observe, pieces, resolve } from "./observe.js";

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
    const made = hash && (changed || code === 0) ? await describe(context, hash) : {};
    return { ...made, branch, previous_hash: before, changed };
  };
});

async function describe(context: Context, hash: string): Promise<Raw> {
  const format = `--format=${Object.values(COLUMNS).join("%x00")}`;
  const options = [
    "-r",
    "-z",
    "-M",
    "--numstat",
    "--root",
    "--always",
    "--diff-merges=first-parent",
    "--encoding=UTF-8",
  ];
  const cells = pieces(await ask(context, ["diff-tree", ...options, format, hash, "--"]), "\0").values();
  const next = () => cells.next().value;
  const commit = Object.fromEntries(Object.keys(COLUMNS).map((name) => [name, next()]));
  const files: Raw[] = [];
  for (const cell of cells) {
    const [additions, deletions, path] = splitCells(cell.trimStart(), "\t", 3);
    if (path === undefined) throw new Mismatch(`unexpected line count ${JSON.stringify(cell)}`);
    const names = path ? { path } : { original_path: next(), path: next() };
    files.push({ ...names, additions, deletions, binary: additions === "-" });
  }
  return { ...commit, files };
}
