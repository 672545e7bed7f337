import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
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
const ODD = /[\x00-\x1f\x7f]|\^[@-_]| $/;

/** Reads from an archive's central directory what the tools' own output loses. */
export const lookAtDirectory = ({ look, cwd }: Context, archive: string, withChecksums = false): Promise<Directory> =>
  look(`directory of ${archive}`, () => {
    const { entries, comment } = readIfThere(resolve(cwd, archive));
    const odd = entries.map(([name]) => name).filter((name) => ODD.test(name));
    return withChecksums ? { odd, comment, checksums: entries } : { odd, comment };
  });

/** What is missing or damaged has no entries here. The tool is the one to say so. */
function readIfThere(path: string) {
  try {
    return readDirectory(path);
  } catch {
    return { entries: [], comment: "" };
  }
}

function readDirectory(path: string) {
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
    return { entries: [...entriesIn(read(Math.max(0, end - length), end))], comment: toText(comment) };
  } finally {
    closeSync(file);
  }
}

function* entriesIn(bytes: Buffer): Generator<[string, string]> {
  for (let at = 0; at + SIZES.entry <= bytes.length && bytes.readUInt32LE(at) === ENTRY; ) {
    const start = at + SIZES.entry;
    const end = start + bytes.readUInt16LE(at + 28);
    const checksum = bytes.readUInt32LE(at + 16).toString(16);
    yield [toText(bytes.subarray(start, end)), checksum.padStart(8, "0")];
    at = end + bytes.readUInt16LE(at + 30) + bytes.readUInt16LE(at + 32);
  }
}
