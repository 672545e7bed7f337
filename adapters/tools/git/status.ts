import { existsSync } from "node:fs";
import { Mismatch } from "../../mismatch.js";
import { splitCells, splitOn } from "../../split.js";
import type { Adapter, Context, Raw } from "../../types.js";

/** How many values stand before the path, for each kind of entry. */
const BEFORE_PATH: Record<string, number> = { 1: 8, 2: 9, u: 10, "?": 1, "!": 1 };

const OPERATIONS = { "rebase-merge": "rebase", "rebase-apply": "rebase", MERGE_HEAD: "merge" };

/** `git status --porcelain=v2 --branch -z`. */
export const parse: Adapter = (context) => {
  context.envelope(operation(context));
  let renamed: Raw | undefined;
  return splitOn("\0", (entry) => {
    if (renamed) {
      context.emit({ ...renamed, original_path: entry });
      renamed = undefined;
      return;
    }
    const kind = entry.charAt(0);
    if (entry.startsWith("# branch.head ")) return context.envelope({ branch: splitCells(entry, " ", 3)[2] });
    if (kind === "#") return;
    const before = BEFORE_PATH[kind];
    if (before === undefined) throw new Mismatch("unknown kind of entry", "git status");
    const cells = splitCells(entry, " ", before + 1);
    const [index, worktree] = kind === "u" ? "UU" : before === 1 ? `.${kind}` : (cells[1] ?? "");
    const record = { path: cells[before], index, worktree };
    if (kind === "2") renamed = record;
    else context.emit(record);
  });
};

async function operation(context: Context): Promise<Raw> {
  const { stdout } = await context.probe(["rev-parse", "--absolute-git-dir"]);
  const inProgress = () => Object.entries(OPERATIONS).find(([file]) => existsSync(`${stdout.slice(0, -1)}/${file}`));
  return { operation: await context.look("operation", () => inProgress()?.[1] ?? null) };
}
