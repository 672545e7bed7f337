import { closeSync, constants, fstatSync, openSync, readSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { toText } from "../../bytes.js";
import { Mismatch } from "../../mismatch.js";
import type { Context } from "../../types.js";

export interface Directory {
  /** The names that zip and unzip may print inexactly, in the archive's order. */
  odd: string[];
  comment: string;
  /** Each member's name and checksum, if they were asked for. */
  checksums?: [string, string][];
}

const END = Buffer.from("PK\x05\x06");
const ZIP64_LOCATOR = 0x07064b50;
const ENTRY = 0x02014b50;
const SIZES = { end: 22, locator: 20, zip64End: 56, entry: 46, comment: 65535 };
/** The directory is read in pieces of this size, which is more than the longest entry. */
const WINDOW_BYTES = 2 ** 18;
const ODD = /[\x00-\x1f\x7f]|\^[@-_]| $/;

/** Reads from an archive's central directory what the tools' own output loses. */
export const lookAtDirectory = ({ look, cwd }: Context, archive: string, withChecksums = false): Promise<Directory> =>
  look(`directory of ${archive}`, () => {
    const isWanted = (name: string) => withChecksums || ODD.test(name);
    const { entries, comment } = readIfThere(resolve(cwd, archive), isWanted);
    const odd = entries.map(([name]) => name).filter((name) => ODD.test(name));
    return withChecksums ? { odd, comment, checksums: entries } : { odd, comment };
  });

/** What is missing or damaged has no entries here. The tool is the one to say so. */
function readIfThere(path: string, isWanted: (name: string) => boolean) {
  try {
    // Merely opening a FIFO would let its writer go on, before the tool is there to read.
    if (!statSync(path).isFile()) throw new Mismatch("the archive is not a regular file");
    return readDirectory(path, isWanted);
  } catch {
    return { entries: [], comment: "" };
  }
}

function readDirectory(path: string, isWanted: (name: string) => boolean) {
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const read = (start: number, end: number) => {
    const bytes = Buffer.alloc(end - start);
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
  };
  try {
    const { size } = fstatSync(file);
    const from = Math.max(0, size - SIZES.comment - SIZES.end - SIZES.locator - SIZES.zip64End);
    const tail = read(from, size);
    const at = tail.lastIndexOf(END, -SIZES.end);
    if (at < 0) throw new Mismatch("the archive has no central directory");
    const zip64At = at - SIZES.locator - SIZES.zip64End;
    const zip64 = zip64At >= 0 && tail.readUInt32LE(at - SIZES.locator) === ZIP64_LOCATOR;
    const length = zip64 ? Number(tail.readBigUInt64LE(zip64At + 40)) : tail.readUInt32LE(at + 12);
    // Counting back from the end also serves an archive that has a program in front of it.
    const end = from + (zip64 ? zip64At : at);
    const comment = tail.subarray(at + SIZES.end, at + SIZES.end + tail.readUInt16LE(at + 20));
    const entries: [string, string][] = [];
    for (let start = Math.max(0, end - length), used = 1; start < end && used > 0; start += used) {
      used = readEntries(read(start, Math.min(end, start + WINDOW_BYTES)), (name, checksum) => {
        if (isWanted(name)) entries.push([name, checksum.toString(16).padStart(8, "0")]);
      });
    }
    return { entries, comment: toText(comment) };
  } finally {
    closeSync(file);
  }
}

/** Hands over the whole entries at the start of the bytes, and gives their length. */
function readEntries(bytes: Buffer, onEntry: (name: string, checksum: number) => void): number {
  let at = 0;
  while (at + SIZES.entry <= bytes.length && bytes.readUInt32LE(at) === ENTRY) {
    const nameStart = at + SIZES.entry;
    const nameEnd = nameStart + bytes.readUInt16LE(at + 28);
    const next = nameEnd + bytes.readUInt16LE(at + 30) + bytes.readUInt16LE(at + 32);
    if (next > bytes.length) break;
    onEntry(toText(bytes.subarray(nameStart, nameEnd)), bytes.readUInt32LE(at + 16));
    at = next;
  }
  return at;
}
