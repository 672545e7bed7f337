import { splitOn } from "../../parsers/split.js";
import type { Adapter, Raw } from "../../types.js";
import { QUOTED, unquoteShell } from "./quoted.js";
import { matchQuoted, type Options } from "./verbose.js";

const MESSAGE = /^[^ '"]*\b(?:cp|mv): /;
const FAILURE = new RegExp(
  `(?:cannot (?:open|create (?:regular file|symbolic link|hard link|special file|fifo))|error (?:reading|writing|copying)|failed to (?:clone|close|extend)|not writing through dangling symlink) (${QUOTED})`,
  "g",
);
/** `cp --parents` does not quote the folders that it makes. */
const PARENT = /^(.+) -> (.*\1)$/s;

/** cp and mv announce a copy before they try it, so records wait until stderr has told which ones failed. */
export const parse: Adapter<Options> = ({ call, emit }, { match }) => {
  const announced: Raw[] = [];
  const failed = new Set<unknown>();
  const announce = matchQuoted(match, (values) => announced.push(values));
  const parents = call.has("--parents");
  return splitOn(
    "\n",
    (line) => {
      if (MESSAGE.test(line)) {
        for (const [, name = ""] of line.matchAll(FAILURE)) failed.add(unquoteShell(name));
        return;
      }
      const parent = parents && !/['"]\)?$/.test(line) ? PARENT.exec(line) : null;
      if (parent) announced.push({ source: parent[1], destination: parent[2] });
      else announce(line);
    },
    () => {
      for (const record of announced) {
        const { source, destination } = record;
        if (destination !== undefined && !failed.has(source) && !failed.has(destination)) emit(record);
      }
    },
  );
};
