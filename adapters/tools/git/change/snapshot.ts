import { createHash } from "node:crypto";
import { readlinkSync } from "node:fs";
import { toBytes, toText } from "../../../bytes.js";
import { Mismatch } from "../../../mismatch.js";
import { splitCells } from "../../../parsers/split.js";
import type { Context } from "../../../types.js";
import { ask, pieces, resolve } from "./observe.js";

/** What a path holds: its mode and object name, one of the marks below, or null if it is not there. */
export type Content = string | null;
export const UNMERGED = "unmerged";
export const INTENDED = "intended";
const UNTRACKED = "untracked";

/** How far a command reaches. Each step costs more to look at. */
export type Reach = "index" | "worktree" | "untracked" | "ignored";

interface Entry {
  head: Content;
  index: Content;
  worktree: Content;
}

export interface Snapshot {
  hash?: string;
  branch?: string;
  /** The paths that are not the same in HEAD, the index and the working tree. */
  entries: Map<string, Entry>;
}

const STATUS = ["status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames"];
const OTHERS = { index: ["-uno"], worktree: ["-uno"], untracked: ["-uall"], ignored: ["-uall", "--ignored"] };
const [LINK, SUBMODULE] = ["120000", "160000"];

export const content = (mode?: string, hash?: string): Content => (mode === "000000" ? null : `${mode} ${hash}`);

export async function takeSnapshot(context: Context, reach: Reach): Promise<Snapshot> {
  const snapshot: Snapshot = { entries: new Map() };
  const dirty = new Map<string, string>();
  for (const line of pieces(await ask(context, [...STATUS, "--ignore-submodules=dirty", ...OTHERS[reach]]), "\0")) {
    if (line.startsWith("#")) {
      const [, key, value] = splitCells(line, " ", 3);
      if (key === "branch.oid" && value !== "(initial)") snapshot.hash = value;
      if (key === "branch.head" && value !== "(detached)") snapshot.branch = value;
    } else if (/^[?!]/.test(line)) {
      const path = line.slice(2);
      snapshot.entries.set(path, { head: null, index: null, ...snapshot.entries.get(path), worktree: UNTRACKED });
    } else {
      const { path, dirtyMode, ...entry } = readEntry(line);
      snapshot.entries.set(path, entry);
      if (dirtyMode && entry.worktree) dirty.set(path, dirtyMode);
    }
  }
  if (reach !== "index") await hashDirty(context, snapshot, dirty);
  return snapshot;
}

function readEntry(line: string): Entry & { path: string; dirtyMode?: string } {
  if (line.startsWith("u ")) {
    const [, , , , oursMode, , mode, , ours, , path = ""] = splitCells(line, " ", 11);
    return { path, head: content(oursMode, ours), index: UNMERGED, worktree: content(mode, "dirty"), dirtyMode: mode };
  }
  if (!line.startsWith("1 ")) throw new Mismatch(`unexpected status entry ${JSON.stringify(line)}`);
  const [, state, , headMode, indexMode, mode, head, staged, path = ""] = splitCells(line, " ", 9);
  const entry = { path, head: content(headMode, head), index: state === ".A" ? INTENDED : content(indexMode, staged) };
  if (state?.[1] === ".") return { ...entry, worktree: entry.index };
  return { ...entry, worktree: content(mode, "dirty"), dirtyMode: mode };
}

/** Status says only that a file differs from the index. Its object name tells whether a command rewrote it. */
async function hashDirty(context: Context, { entries, hash }: Snapshot, modes: Map<string, string>): Promise<void> {
  const paths = (wanted: (mode: string) => boolean) => [...modes].flatMap(([path, mode]) => (wanted(mode) ? path : []));
  const name = (path: string, object?: string) =>
    Object.assign(entries.get(path) as Entry, { worktree: content(modes.get(path), object) });

  const files = paths((mode) => mode !== LINK && mode !== SUBMODULE);
  if (files.length > 0) {
    const quoted = files.map((path) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`);
    const objects = pieces(await ask(context, ["hash-object", "--stdin-paths"], quoted.join("")), "\n");
    for (const [at, path] of files.entries()) name(path, objects[at]);
  }
  // hash-object would follow a link, and cannot read a submodule.
  const [links, submodules] = [paths((mode) => mode === LINK), paths((mode) => mode === SUBMODULE)];
  if (links.length + submodules.length === 0) return;
  const top = (await ask(context, ["rev-parse", "--show-toplevel"])).slice(0, -1);
  for (const path of submodules) name(path, await resolve(context, "HEAD", ["--git-dir", `${top}/${path}/.git`]));
  for (const path of links) {
    const read = () => toText(readlinkSync(toBytes(`${top}/${path}`), "buffer"));
    const target = toBytes(await context.look(`link ${path}`, read));
    const digest = createHash(hash?.length === 64 ? "sha256" : "sha1");
    name(path, digest.update(`blob ${target.length}\0`).update(target).digest("hex"));
  }
}
