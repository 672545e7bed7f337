import { existsSync } from "node:fs";
import { toBytes } from "../../bytes.js";
import { Mismatch } from "../../mismatch.js";
import { splitCells, splitOn } from "../../parsers/split.js";
import type { Adapter, Context, Raw } from "../../types.js";
import { gitFolder } from "./in-progress.js";
import { readProgress } from "./progress.js";

/** How many values stand before the path, for each kind of entry. */
const BEFORE_PATH: Record<string, number> = { 1: 8, 2: 9, u: 10, "?": 1, "!": 1 };
const HEADER =
  /^# (?:branch\.(?:oid (?<hash>.*)|head (?<branch>.*)|upstream (?<upstream>.*)|ab \+(?<ahead>\d+) -(?<behind>\d+))|stash (?<stashes>\d+))$/s;

/** `git status --porcelain=v2 --branch -z`. */
export const parse: Adapter = (context) => {
  context.envelope(readGitFolder(context));
  let renamed: Raw | undefined;
  const onEntry = (entry: string) => {
    if (renamed) {
      context.emit({ ...renamed, original_path: entry });
      renamed = undefined;
    } else if (entry.startsWith("#")) readHeader(context, entry);
    else if (entry.startsWith("2")) renamed = readEntry(entry);
    else context.emit(readEntry(entry));
  };
  return splitOn("\0", onEntry, () => {
    if (renamed) throw new Mismatch("the output ends inside a rename");
  });
};

/** What the prose of `git status` says, and its porcelain format does not. */
async function readGitFolder(context: Context): Promise<Raw> {
  const folder = await gitFolder(context);
  if (folder === undefined) return {};
  return { sparse: await isSparse(context, folder), ...(await readProgress(context, folder)) };
}

/** The file of patterns stays behind when a sparse checkout is turned off, so it only says whether to ask. */
async function isSparse({ look, probe }: Context, folder: string): Promise<boolean> {
  const hasPatterns = await look("sparse patterns", () => existsSync(toBytes(`${folder}/info/sparse-checkout`)));
  return hasPatterns && (await probe(["config", "--bool", "core.sparseCheckout"])).stdout === "true\n";
}

function readHeader(context: Context, line: string): void {
  // Git documents that headers may be added, and that unknown ones are to be ignored.
  const found = HEADER.exec(line)?.groups ?? {};
  context.envelope(Object.fromEntries(Object.entries(found).filter(([, value]) => value !== undefined)));
  // The counts follow the upstream's name, unless it is gone.
  if (found.upstream || found.ahead) context.envelope({ upstream_gone: !found.ahead });
  if (found.branch === "(detached)") context.envelope(describeDetached(context));
}

/** Only the list of branches says in a readable form where HEAD was detached. HEAD is its first line. */
async function describeDetached({ probe }: Context): Promise<Raw> {
  const { stdout } = await probe(["branch", "--list", "--no-column", "--format=%(refname)", "HEAD"]);
  return { detached: /^\((HEAD detached .*)\)$/m.exec(stdout)?.[1] };
}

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
