import { Mismatch } from "../../mismatch.js";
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

const SOURCE = /^ {7,}-?\d+ (.*)$/;
const VERSION = /^ (?<mark>\*\*\*| {3}) (?<version>\S+) (?<priority>-?\d+)(?: \(phased \d+%\))?$/;

/** `policy`: a package, its versions, and under each where it comes from. */
export const policy: Adapter = (context) => {
  let found: (Raw & { versions: (Raw & { sources: string[] })[] }) | undefined;
  const close = () => found && context.emit(found);
  const line = (text: string) => {
    if (/^\S+:$/.test(text)) {
      close();
      found = { name: text.slice(0, -1), versions: [] };
      return;
    }
    const [, key, value] = /^ {2}(Installed|Candidate): (.*)$/.exec(text) ?? [];
    const version = VERSION.exec(text)?.groups;
    const source = SOURCE.exec(text)?.[1];
    const sources = found?.versions.at(-1)?.sources;
    if (found && key) found[key] = value;
    else if (found && version) found.versions.push({ ...version, installed: version.mark === "***", sources: [] });
    else if (sources && source) sources.push(source);
    else throw new Mismatch("the line is no part of a version table");
  };
  return splitLines({ ignore: "^  Version table:$" }, { line, end: close });
};
