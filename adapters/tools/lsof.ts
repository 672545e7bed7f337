import { readFileSync, readlinkSync } from "node:fs";
import { toText } from "../bytes.js";
import { unescapeBackslashes } from "../convert/escapes.js";
import { Mismatch } from "../mismatch.js";
import { splitOn } from "../parsers/split.js";
import type { Adapter } from "../types.js";

/** lsof's fields by their letters, and what is worked out from them. */
type Entry = Record<string, string | boolean | undefined> & { p?: string; f?: string; c?: string; n?: string };

const ENDPOINTS = /^\[?(?<local>.*?)\]?:(?<local_port>\d+|\*)(?:->\[?(?<remote>.*?)\]?:(?<remote_port>\d+|\*))?$/;
/** Which of these an Internet socket's type is depends on how lsof was built. */
const INTERNET_SOCKET = /^(?:IPv[46]|inet6?)$/;
const LINKS: Record<string, string> = { cwd: "cwd", rtd: "root", txt: "exe" };
const CARET = /\^[@-_]/;
const DELETED = " (deleted)";

/** `-F0` gives a line for each process, then one for each of its files. */
export const parse: Adapter = (context) => {
  let process: Entry | undefined;
  // `^A` is either those two characters or a control character. Such records wait for a look at the kernel's.
  const held: Entry[] = [];
  const emit = (entry: Entry) => context.emit(describe(entry));
  return splitOn(
    "\n",
    (line) => {
      const fields = readFields(line);
      if (fields.p !== undefined) process = fields;
      else if (!process || fields.f === undefined) throw new Mismatch("the line is no process or file", "-F0");
      else if (held.length > 0 || CARET.test(`${process.c} ${fields.n}`)) held.push({ ...process, ...fields });
      else emit(Object.assign(fields, process));
    },
    async () => {
      if (held.length > 0) (await context.look("open files", () => held.map(withoutCarets))).forEach(emit);
    },
  );
};

function readFields(line: string): Entry {
  const fields: Entry = {};
  for (const field of line.split("\0").slice(0, -1)) {
    if (field.startsWith("T")) fields[field.slice(0, 3)] = field.slice(4);
    else fields[field.charAt(0)] = unescapeBackslashes(field.slice(1));
  }
  return fields;
}

function describe(entry: Entry): Entry {
  const { n: name = "", t: type, k: links } = entry;
  entry.deleted = type === "DEL" || (links === "0" && name.endsWith(DELETED));
  if (links === "0" && entry.deleted) entry.n = name.slice(0, -DELETED.length);
  return INTERNET_SOCKET.test(String(type)) ? Object.assign(entry, ENDPOINTS.exec(name)?.groups) : entry;
}

function withoutCarets(entry: Entry): Entry {
  const { p: pid, f: descriptor = "" } = entry;
  const link = LINKS[descriptor] ?? `fd/${descriptor}`;
  return {
    ...entry,
    c: confirmed(entry.c, () => readFileSync(`/proc/${pid}/comm`).subarray(0, -1)),
    n: confirmed(entry.n, () => readlinkSync(`/proc/${pid}/${link}`, "buffer")),
  };
}

/** The kernel's text, if lsof would have shown it so. */
function confirmed(shown: string | undefined, read: () => Buffer): string | undefined {
  try {
    const exact = toText(read());
    const caret = (char: string) => (char < " " && !"\b\f\n\r\t".includes(char) ? `^${shift(char)}` : char);
    return [...exact].map(caret).join("") === shown ? exact : shown;
  } catch {
    return shown;
  }
}

const shift = (char: string) => String.fromCharCode(char.charCodeAt(0) + 64);
