import { readFileSync, statSync } from "node:fs";
import { unquote } from "../../../adapters/convert/escapes.js";
import { WrapError } from "../../errors/error.js";
import { attempt } from "../../support/attempt.js";

const MAX_DIFF_BYTES = 64 * 2 ** 20;

/** A line that names files, in the unified, context or git format. A whole diff may be indented. */
const HEADER = /^[ \tX]*(?:- )*(?:--- |\+\+\+ |\*\*\* |Index:|diff --git )(.*)$/gm;

/** The text of a diff, or nothing if it is no plain file. The tool then says what is wrong with it. */
export function readDiff(path: string): string {
  const stats = attempt(() => statSync(path));
  if (!stats?.isFile()) return "";
  if (stats.size > MAX_DIFF_BYTES)
    throw new WrapError("usage", `${path} is larger than the limit of 64 MiB for a diff`);
  return attempt(() => readFileSync(path, "utf8")) ?? "";
}

/** The relative paths that applying a diff could change, however many leading folders are taken off its names. */
export function pathsInDiff(text: string): Set<string> {
  const paths = new Set<string>();
  for (const [, header = ""] of text.matchAll(HEADER)) {
    // A name with spaces ends at a tab, and any other at the first space, unless it is in quotes.
    const words = header.match(/"(?:[^"\\]|\\.)*"|\S+/g) ?? [];
    for (const word of [header.split("\t")[0]?.trim() ?? "", ...words]) {
      const parts = (attempt(() => unquote(word)) ?? word).split("/").filter(Boolean);
      // The tools that apply diffs refuse a name that climbs out of their folder.
      for (let at = parts.lastIndexOf("..") + 1; at < parts.length; at++) paths.add(parts.slice(at).join("/"));
    }
  }
  return paths;
}
