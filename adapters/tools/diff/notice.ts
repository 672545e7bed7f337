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

interface Reading extends Raw {
  old_path?: string;
  new_path?: string;
}

/** Reads a sentence in which diff names files unquoted. */
export async function readNotice(text: string, context: Context): Promise<Raw> {
  const { call } = context;
  const labels = call.values("--label");
  const [oldRoot = "", newRoot = ""] = call.operands;
  const isThere = async (path: string | undefined) =>
    path !== undefined && (path === "-" || labels.includes(path) || (await exists(context, path)));
  const inside = (path: string | undefined, root: string, label?: string) =>
    path === undefined || path === label || path === root || path.startsWith(`${root.replace(/\/+$/, "")}/`);
  const fitting = readings(text).filter(
    ({ old_path, new_path }) => inside(old_path, oldRoot, labels[0]) && inside(new_path, newRoot, labels[1]),
  );
  // With -N a notice may name a file that is not there; and newer versions quote odd names.
  const absentIsEmpty = call.has("-N", "--unidirectional-new-file") && labels.length === 0;
  if (fitting[0] && fitting.length === 1 && !absentIsEmpty && !/['\n]/.test(text)) return fitting[0];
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

function readings(text: string): Reading[] {
  if (text.startsWith("Only in ")) {
    return splits(text.slice("Only in ".length), ": ").flatMap(([folder, name]) => {
      const path = folder.endsWith("/") ? folder + name : `${folder}/${name}`;
      return [
        { status: "deleted", old_path: path },
        { status: "added", new_path: path },
      ];
    });
  }
  for (const [pattern, values] of PAIRS) {
    const pair = pattern.exec(text)?.[1];
    if (pair) return splits(pair, " and ").map(([old_path, new_path]) => ({ ...values, old_path, new_path }));
  }
  const [, old_path, oldType, new_path, newType] = TYPES.exec(text) ?? [];
  return oldType ? [{ status: oldType === newType ? "not_compared" : "type_changed", old_path, new_path }] : [];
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
