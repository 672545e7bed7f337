import type { Adapter, Rewrite } from "../../types.js";
import { COMMIT_MARK, CommitReader } from "./commit-reader.js";
import { soundTime } from "./dates.js";
import { askedDetail, diffFormat } from "./diff-detail.js";
import { pathRestorer } from "./relative.js";
import { splitBy } from "./split-by.js";

const ENTRY = {
  placeholders: ["%gd", "%H", "%gs", "%cI"],
  read: ([ref, hash, message, date]: string[]) => ({ ref, hash, message, date: soundTime(date) }),
};

/** `git stash list`, which is a log of merges that are each compared with their first parent. */
export const parse: Adapter = async (context) => {
  const detail = askedDetail(context.call);
  return splitBy(new CommitReader(context.emit, ENTRY, detail, true, await pathRestorer(context, detail)));
};

export const rewrite: Rewrite = (call, args) => {
  const detail = askedDetail(call);
  const format = `--format=${COMMIT_MARK}${ENTRY.placeholders.join("%x00")}`;
  return {
    args: [format, ...(detail ? diffFormat(detail) : ["-z", "--no-patch"]), ...args],
    brief: detail?.patch ? { text: true } : undefined,
  };
};
