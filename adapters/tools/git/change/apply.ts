import { nameCells, splitCells } from "../../../parsers/split.js";
import { conflictsIn, readIndex } from "./index-entries.js";
import { observe } from "./observe.js";
import { pieces } from "./probes.js";

export const parse = observe(async (context) => async (stdout, { failed, stderr }) => {
  const { call } = context;
  const applying = call.has("--apply") || !call.has("--check", "--stat", "--numstat", "--summary");
  const files = pieces(stdout, "\0")
    .map((line) => nameCells(["additions", "deletions", "path"], splitCells(line, "\t", 3)))
    .map((file) => ({ ...file, binary: file.additions === "-" }));
  // A patch is applied whole or not at all, except by these two.
  const merged = failed && applying && call.has("--3way") && /^U /m.test(stderr);
  const rejected = failed && applying && call.has("--reject") && /^Appl(?:ying|ied) patch /m.test(stderr);
  const conflicts = merged ? conflictsIn(await readIndex(context)) : [];
  return { files, count: files.length, conflicts, changed: (applying && files.length > 0) || merged || rejected };
});
