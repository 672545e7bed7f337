import { Mismatch } from "../../mismatch.js";
import { splitCells, splitOn } from "../../parsers/split.js";
import type { Adapter, Raw } from "../../types.js";
import { operationInProgress } from "./in-progress.js";

/** How many values stand before the path, for each kind of entry. */
const BEFORE_PATH: Record<string, number> = { 1: 8, 2: 9, u: 10, "?": 1, "!": 1 };
const HEADER =
  /^# (?:branch\.(?:oid (?<hash>.*)|head (?<branch>.*)|upstream (?<upstream>.*)|ab \+(?<ahead>\d+) -(?<behind>\d+))|stash (?<stashes>\d+))$/s;

/** `git status --porcelain=v2 --branch -z`. */
export const parse: Adapter = (context) => {
  context.envelope(operationInProgress(context).then((operation) => ({ operation })));
  let renamed: Raw | undefined;
  const onEntry = (entry: string) => {
    if (renamed) {
      context.emit({ ...renamed, original_path: entry });
      renamed = undefined;
    } else if (entry.startsWith("#")) {
      // Git documents that headers may be added, and that unknown ones are to be ignored.
      const found = Object.entries(HEADER.exec(entry)?.groups ?? {}).filter(([, value]) => value !== undefined);
      context.envelope(Object.fromEntries(found));
    } else if (entry.startsWith("2")) renamed = readEntry(entry);
    else context.emit(readEntry(entry));
  };
  return splitOn("\0", onEntry, () => {
    if (renamed) throw new Mismatch("the output ends inside a rename");
  });
};

function readEntry(entry: string): Raw {
  const kind = entry.charAt(0);
  const before = BEFORE_PATH[kind];
  if (before === undefined) throw new Mismatch("unknown kind of entry", "git status");
  const cells = splitCells(entry, " ", before + 1);
  const path = cells[before];
  if (before === 1) return { path, index: ".", worktree: kind };
  const [, letters = "", flags = ""] = cells;
  const [index, worktree] = kind === "u" ? "UU" : letters;
  const submodule = flags.startsWith("S")
    ? { commit_changed: flags[1] === "C", modified: flags[2] === "M", untracked: flags[3] === "U" }
    : undefined;
  return { path, index, worktree, conflict: kind === "u" ? letters : undefined, submodule };
}
