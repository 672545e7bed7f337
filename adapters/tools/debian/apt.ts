import { splitLines } from "../../parsers/split-lines.js";
import type { Adapter, Raw } from "../../types.js";

const FETCH = /^(?<status>Hit|Get|Ign|Err):(?<id>\d+) (?<source>.*?)(?: \[\d[^[\]]* [kMG]?B\])?$/;

/** apt reports each try at a file; a record is how the last one ended. */
export const update: Adapter = (context) => {
  const files = new Map<unknown, Raw>();
  let last: Raw | undefined;
  const line = (text: string) => {
    const found = FETCH.exec(text)?.groups;
    if (found) {
      last = { ...found };
      files.set(found.id, last);
    } else if (last?.status === "Err" && text.startsWith("  ")) last.error ??= text.trim();
    const upgradable = /^(\d+) packages? can be upgraded|^All packages are up to date/.exec(text);
    if (upgradable) context.envelope({ upgradable: upgradable[1] ?? 0 });
  };
  const end = () => {
    const count = (status: string) => [...files.values()].filter((file) => file.status === status).length;
    for (const file of files.values()) context.emit(file);
    // Fetching nothing is no proof that nothing changed: apt silently deletes the lists of sources that are gone.
    context.envelope({ changed: count("Get") > 0 || null, failed: count("Err") });
  };
  return splitLines({}, { line, end });
};
