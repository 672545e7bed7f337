import { QUOTED, unquoteShell } from "../../convert/shell-quotes.js";
import { Backlog } from "../../parsers/backlog.js";
import { matchOptions, type Rules } from "../../parsers/rules.js";
import { splitOn } from "../../parsers/split.js";
import type { Adapter, Raw } from "../../types.js";

const MESSAGE = /^[^ '"]*\b(?:cp|mv): /;
const FAILURE = new RegExp(
  `(?:cannot (?:open|create (?:regular file|symbolic link|hard link|special file|fifo))|error (?:reading|writing|copying)|failed to (?:clone|close|extend)|not writing through dangling symlink|can't rename) (${QUOTED})`,
  "g",
);
/** `cp --parents` does not quote the folders that it makes. */
const PARENT = /^(.+) -> (.*\1)$/s;

/** With these, cp sets the attributes of a folder that is already there, and does not say so. */
const SETS_ATTRIBUTES = ["-a", "-p", "--preserve", "--no-preserve", "-Z", "--context"];

/** cp and mv announce a copy before they try it, so records wait until stderr has told which ones failed. */
export const parse: Adapter<{ match: Rules }> = (context, { match }) => {
  const { call, emit, envelope } = context;
  const announced = new Backlog<Raw>();
  const failures = new Set<unknown>();
  const announce = matchOptions(call, { match, quoting: "shell" }, (_rule, values) => announced.push(values));
  const parents = call.has("--parents");
  const onLine = (line: string) => {
    if (MESSAGE.test(line)) {
      for (const [, name = ""] of line.matchAll(FAILURE)) failures.add(unquoteShell(name));
      return;
    }
    const parent = parents && !/['"]\)?$/.test(line) ? PARENT.exec(line) : null;
    if (parent) announced.push({ source: parent[1], destination: parent[2] });
    else announce(line);
  };
  const lines = splitOn("\n", onLine, async ({ failed }) => {
    const reachesFolders = call.has("-r", "-a", "--parents");
    const tellsAll = !failed && !(reachesFolders && call.has(...SETS_ATTRIBUTES));
    let changed = tellsAll ? false : null;
    await announced.replay(context, (record) => {
      const { source, destination } = record;
      if (typeof destination !== "string" || failures.has(source) || failures.has(destination)) return;
      changed = true;
      // uutils ends the name of a new folder with a slash that the caller did not write.
      const slashAdded = destination.endsWith("/") && call.operands.includes(destination.slice(0, -1));
      emit(slashAdded ? { ...record, destination: destination.slice(0, -1) } : record);
    });
    envelope({ changed });
  });
  return { ...lines, close: announced.close };
};
