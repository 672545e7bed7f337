import { Mismatch } from "../../mismatch.js";
import { splitOn } from "../../parsers/split.js";
import type { Adapter } from "../../types.js";
import { settling } from "../files/unquoted.js";
import { NOTICE_START, readNotice } from "./notice.js";
import { Patch } from "./patch.js";

/** Reads unified patches, and the notices about files that have none. */
export const parse: Adapter = (context) => {
  // Records are made late, since that may take a look at the files.
  const found: (Patch | string)[] = [];
  let patch: Patch | undefined;
  let notice: string | undefined;

  const close = () => {
    if (patch) found.push(patch);
    if (notice !== undefined) found.push(notice);
    patch = notice = undefined;
  };
  const lines = splitOn(
    "\n",
    (line) => {
      if (patch?.takes(line)) return;
      const begins = line.startsWith("--- ") || line.startsWith("diff -") || NOTICE_START.test(line);
      if (!begins) {
        // Names in notices are not quoted, so a newline in one continues the notice.
        if (notice === undefined) throw new Mismatch("expected a patch, or a notice about a file");
        notice += `\n${line}`;
        return;
      }
      close();
      if (line.startsWith("--- ")) patch = new Patch(line);
      else if (!line.startsWith("diff -")) notice = line;
    },
    close,
  );
  return settling(lines, found, async (item) => {
    context.emit(await (typeof item === "string" ? readNotice(item, context) : item.record(context)));
  });
};
