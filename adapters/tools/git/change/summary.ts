import type { Watcher } from "./observe.js";
import { pieces } from "./probes.js";

/** A line of git's summary about one file. */
const FILE_LINE =
  /^ (?:.* \| +(?:\d|Bin)|(?:create|delete) mode |(?:rename|copy|rewrite|mode change) )|^(?:Auto-merging |rm ')/;

/** Beyond this many, the lines about single files are left out, so that the summary of a large change stays short. */
const MOST_FILE_LINES = 20;

export function shorten(lines: string[]): string[] {
  const others = lines.filter((line) => !FILE_LINE.test(line));
  return (lines.length - others.length > MOST_FILE_LINES ? others : lines).map((line) => line.trim()).filter(Boolean);
}

/** Keeps what git says of a change that succeeded, such as `Fast-forward` and the counts of lines. */
export const watchSummary: Watcher =
  async () =>
  async (stdout, { code }) => ({ summary: code === 0 ? shorten(pieces(stdout, "\n")) : [], changed: false });
