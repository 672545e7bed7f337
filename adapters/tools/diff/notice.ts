import { isDeepStrictEqual } from "node:util";
import { QUOTED_IN_PROSE, unquoteIfQuoted, unquoteProse } from "../../convert/shell-quotes.js";
import { Mismatch } from "../../mismatch.js";
import type { Context, Raw } from "../../types.js";
import { exists } from "../files/unquoted.js";

export const NOTICE_START = /^(?:Only in|Files?|Binary files|Symbolic links|Common subdirectories:) /;

const PAIRS: [RegExp, Raw][] = [
  [/^Files (.*) differ$/s, { status: "modified" }],
  [/^Binary files (.*) differ$/s, { status: "modified", binary: true }],
  [/^Symbolic links (.*) differ$/s, { status: "modified" }],
  [/^Files (.*) are identical$/s, { status: "identical" }],
  [/^Common subdirectories: (.*)$/s, { status: "not_compared" }],
];
const TYPES = /^File (.*) is a ([a-z ]+) while file (.*) is a ([a-z ]+)$/s;
/** From version 3.11, diff also says where two links point. */
const LINKS = new RegExp(
  `^Symbolic links (${QUOTED_IN_PROSE}) -> ${QUOTED_IN_PROSE} and (${QUOTED_IN_PROSE}) -> ${QUOTED_IN_PROSE} differ$`,
  "s",
);

interface Reading extends Raw {
  old_path?: string;
  new_path?: string;
}

/** Reads a sentence that names files. Up to version 3.10 diff never quotes them, and later only where a shell would. */
export async function readNotice(text: string, context: Context): Promise<Raw> {
  const { call } = context;
  const labels = call.values("--label");
  const [oldRoot = "", newRoot = ""] = call.operands;
  const isThere = async (path: string | undefined) =>
    path !== undefined && (path === "-" || labels.includes(path) || (await exists(context, path)));
  const inside = (path: string | undefined, root: string, label?: string) =>
    path === undefined || path === label || path === root || path.startsWith(`${root.replace(/\/+$/, "")}/`);
  const bare = readings(text, (name) => name);
  const unquoted = readings(text, unquoteIfQuoted).filter((reading, at) => !isDeepStrictEqual(reading, bare[at]));
  const fitting = [...bare, ...unquoted].filter(
    ({ old_path, new_path }) => inside(old_path, oldRoot, labels[0]) && inside(new_path, newRoot, labels[1]),
  );
  // With -N a notice may name a file that is not there.
  const absentIsEmpty = call.has("-N", "--unidirectional-new-file") && labels.length === 0;
  if (fitting[0] && fitting.length === 1 && !absentIsEmpty && !/['"\n]/.test(text)) return fitting[0];
  for (const reading of fitting) {
    const { old_path, new_path } = reading;
    const [hasOld, hasNew] = [await isThere(old_path), await isThere(new_path)];
    if (hasOld && hasNew) return reading;
    if (old_path === undefined || new_path === undefined) {
      if (await isAlone(reading, [oldRoot, newRoot], isThere)) return reading;
    } else if (absentIsEmpty && hasOld) return { ...reading, status: "deleted", new_path: undefined };
    else if (absentIsEmpty && hasNew) return { ...reading, status: "added", old_path: undefined };
  }
  throw new Mismatch(`cannot tell which files are meant by ${JSON.stringify(text.slice(0, 200))}`);
}

/** Every way to read the sentence, given how a name is written. */
function readings(text: string, read: (written: string) => string): Reading[] {
  const [, oldLink, newLink = ""] = LINKS.exec(text) ?? [];
  if (oldLink) return [{ status: "modified", old_path: unquoteProse(oldLink), new_path: unquoteProse(newLink) }];
  const namesIn = (pair: string, separator: string) =>
    splits(pair, separator).map(([first, second]) => [read(first), read(second)] as const);
  if (text.startsWith("Only in ")) {
    return namesIn(text.slice("Only in ".length), ": ").flatMap(([folder, name]) => {
      const path = folder.endsWith("/") ? folder + name : `${folder}/${name}`;
      return [
        { status: "deleted", old_path: path },
        { status: "added", new_path: path },
      ];
    });
  }
  for (const [pattern, values] of PAIRS) {
    const pair = pattern.exec(text)?.[1];
    if (pair) return namesIn(pair, " and ").map(([old_path, new_path]) => ({ ...values, old_path, new_path }));
  }
  const [, oldName = "", oldType, newName = "", newType] = TYPES.exec(text) ?? [];
  const status = oldType === newType ? "not_compared" : "type_changed";
  return oldType ? [{ status, old_path: read(oldName), new_path: read(newName) }] : [];
}

/** Every way to cut the text in two at the separator. */
const splits = (text: string, separator: string): [string, string][] =>
  [...text.matchAll(new RegExp(`(?=${separator})`, "g"))].map(({ index }) => [
    text.slice(0, index),
    text.slice(index + separator.length),
  ]);

/** The file is there, and the folder that would hold it on the other side is too, without it. */
async function isAlone(reading: Reading, roots: string[], isThere: (path: string) => Promise<boolean>) {
  const [own = "", other = ""] = reading.old_path === undefined ? roots.toReversed() : roots;
  const path = (reading.old_path ?? reading.new_path) as string;
  const twin = other + path.slice(own.replace(/\/+$/, "").length);
  return (await isThere(path)) && (await isThere(twin.slice(0, twin.lastIndexOf("/") + 1))) && !(await isThere(twin));
}
