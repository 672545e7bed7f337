import { readFileSync } from "node:fs";
import { attempt } from "../../../src/support/attempt.js";
import { toText } from "../../bytes.js";
import { unescapeBackslashes } from "../../convert/escapes.js";
import { Mismatch, NotForParsing } from "../../mismatch.js";
import { changesByKey } from "../../parsers/differences.js";
import { wholeText } from "../../parsers/split.js";
import type { Adapter, Raw } from "../../types.js";
import { readOptions } from "./mount-options.js";

interface Mount extends Raw {
  id: string;
  source: string;
  target: string;
  type: string;
  options: string;
  propagation: string;
}

const NAMES = /(?<source>[^\n]*?) on (?<target>\/[^\n]*?) type (?<type>[^ \n]+) \(/y;
const REST = /(?<options>.*?)\)(?: \[(?<label>[^\n]*)\])?\n/sy;
const AMBIGUOUS = /\p{Cc}| on | type /u;

/** mount prints `?` for a control character and does not quote, so the kernel's table settles awkward names. */
export const parse: Adapter = (context) =>
  wholeText(async (text) => {
    const awkward = await context.look("awkward mounts", () =>
      (attempt(readTable) ?? []).filter(({ source, target }) => AMBIGUOUS.test(`${source} ${target} `)),
    );
    let at = 0;
    const take = (pattern: RegExp) => {
      pattern.lastIndex = at;
      const found = pattern.exec(text)?.groups;
      // Other systems' mount has another layout. If even the first line has it, the caller gets the tool's own text.
      if (!found) throw new NotForParsing("the line is not a mount", "SOURCE on TARGET type TYPE (OPTIONS)");
      at = pattern.lastIndex;
      return found;
    };
    while (at < text.length) {
      const index = awkward.findIndex((mount) => shownAt(mount, text, at) > 0);
      const [known] = index < 0 ? [] : awkward.splice(index, 1);
      if (known) at += shownAt(known, text, at);
      const names = known ?? take(NAMES);
      const { options, label } = take(REST);
      context.emit({ ...names, label, ...readOptions(options) });
    }
  });

/** What a call changed, from the kernel's table before and after it. */
export const changes: Adapter = async (context) => {
  let before: Mount[] | undefined;
  // The whole table stays out of recordings. There is no table while /proc is not mounted, which this call may mend.
  await context.look("mounts before", () => {
    before = attempt(readTable);
    return null;
  });
  return wholeText(async () => {
    const changed = await context.look("changed mounts", () => {
      const after = attempt(readTable);
      return before && after ? differences(before, after) : null;
    });
    if (!changed) throw new Mismatch("the kernel's table of mounts cannot be read without /proc");
    for (const mount of changed) context.emit({ ...mount, ...readOptions(mount.options) });
  });
};

function differences(before: Mount[], after: Mount[]): (Mount & { action: string })[] {
  return changesByKey(before, after, ["id"]).flatMap(({ before: old, after: now }) =>
    now ? { ...now, action: old ? (old.target === now.target ? "changed" : "moved") : "mounted" } : [],
  );
}

/** The length of a mount's names at this place in the text, or 0. A loop device is shown as its file. */
function shownAt({ source, target, type }: Mount, text: string, at: number): number {
  const tail = ` on ${target.replace(/[^ -~\u0080-\u{10ffff}]/gu, "?")} type ${type} (`;
  if (text.startsWith(source + tail, at)) return source.length + tail.length;
  const found = source.startsWith("/dev/") ? text.slice(at, text.indexOf("\n", at)).indexOf(tail) : -1;
  return found < 0 ? 0 : found + tail.length;
}

function readTable(): Mount[] {
  const lines = toText(readFileSync("/proc/self/mountinfo")).split("\n").slice(0, -1);
  return lines.map((line) => {
    const cells = line.split(" ");
    const dash = cells.indexOf("-", 6);
    const [id = "", , , , target = "", own = ""] = cells;
    const [type = "", source = "", shared = ""] = cells.slice(dash + 1);
    const access = own.startsWith("ro") || shared.startsWith("ro") ? "ro" : "rw";
    return {
      id,
      source: unescapeBackslashes(source),
      target: unescapeBackslashes(target),
      type,
      options: unescapeBackslashes(access + own.slice(2) + shared.slice(2)),
      propagation: cells.slice(6, dash).join(" "),
    };
  });
}
