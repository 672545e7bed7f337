import type { Call } from "../../types.js";

/** Which of git's three views a call asks for. They list different files for a merge, or when white space is ignored. */
export interface Detail {
  names?: boolean;
  stat?: boolean;
  patch?: boolean;
}

const STAT_FLAGS = ["--stat", "--numstat", "--shortstat", "--compact-summary"];
const PATCH_FLAGS = ["--patch", "--unified"];
export const SILENT_FLAGS = ["--quiet", "--no-patch"];

/** What the caller's flags ask to see of each file, if anything. */
export function askedDetail(call: Call): Detail | undefined {
  if (call.has("--name-only", "--name-status")) return { names: true };
  const patch = call.has(...PATCH_FLAGS) && !call.has(...SILENT_FLAGS);
  const stat = call.has(...STAT_FLAGS);
  const names = call.has("--raw") || (call.has("--summary") && !stat && !patch);
  return patch || stat || names ? { patch, stat, names } : undefined;
}

/** Counting lines reads every file, which runs filters and downloads what a partial clone lacks. Names need neither. */
export const readsContent = ({ stat, patch }: Detail): boolean => Boolean(stat || patch);

/** The flags that make git write what a DiffReader reads. With --raw, git would leave out the patch of a conflict. */
export function diffFormat(detail: Detail = { stat: true }): string[] {
  const patchFlags = ["--patch", "--src-prefix=a/", "--dst-prefix=b/", "--submodule=short"];
  const counts = readsContent(detail) ? ["--numstat"] : [];
  return ["-z", "--no-color", "--no-ext-diff", ...counts, ...(detail.patch ? patchFlags : ["--raw"])];
}
