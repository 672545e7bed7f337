import { Mismatch } from "../../mismatch.js";
import { splitCells, splitOn } from "../../parsers/split.js";
import type { Adapter } from "../../types.js";
import { zonedTime } from "./dates.js";

const LINE_HEADER = /^([\da-f]{40,64}) (\d+) (\d+)(?: \d+)?$/;

/** `git blame --porcelain`, which describes a commit only the first time that it names it. */
export const parse: Adapter = ({ emit }) => {
  const commits = new Map<string, Record<string, string>>();
  let line: { hash: string; original: string; final: string; commit: Record<string, string> } | undefined;
  const onLine = (text: string) => {
    if (!line) {
      const [, hash, original = "", final = ""] = LINE_HEADER.exec(text) ?? [];
      if (!hash) throw new Mismatch("expected a commit and two line numbers");
      line = { hash, original, final, commit: commits.get(hash) ?? {} };
      commits.set(hash, line.commit);
    } else if (text.startsWith("\t")) {
      const { hash, original, final, commit } = line;
      // Git makes up an author and a time for a line that is not committed.
      const origin = /^0+$/.test(hash) ? {} : { ...commit, hash };
      emit({ ...origin, filename: commit.filename, line_number: final, original, text: text.slice(1) });
      line = undefined;
    } else {
      const { commit } = line;
      const [key = "", value = "true"] = splitCells(text, " ", 2);
      commit[key] = value;
      if (key === "author-tz") commit.author_date = zonedTime(commit["author-time"] ?? "", value) ?? "";
    }
  };
  return splitOn("\n", onLine, () => {
    if (line) throw new Mismatch("the output ends before a line's text");
  });
};
