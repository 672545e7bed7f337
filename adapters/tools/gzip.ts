import { statSync } from "node:fs";
import { resolve } from "node:path";
import { toBytes } from "../bytes.js";
import { Mismatch } from "../mismatch.js";
import { wholeText } from "../parsers/split.js";
import type { Adapter } from "../types.js";

const DONE = /^(.*):\t *(?:OK|(-?[\d.]+)% -- (replaced with|created) (.*))$/s;
const MESSAGE = /^(?:\S*gzip: |$)|:\t$/;
const ROW =
  /\w{5} ([\da-f]{8}) \w{3} [ \d]\d \d\d:\d\d +(-?\d+) +(-?\d+) +(-?[\d.]+)% (.*?)\n(?=\w{5} [\da-f]{8} \w{3} | {28}.*% \(totals\)\n$|$)/sy;

/** The files that `gzip -v` wrote or checked. It does not quote names, so one may run over several lines. */
export const parse: Adapter = ({ emit, look, cwd }) =>
  wholeText(async (text, { code }) => {
    const lines = text.split("\n");
    const records = [];
    let earlier: string[] = [];
    for (let at = 0; at < lines.length; at++) {
      const line = lines[at] as string;
      const [, last, saved_percent, verb, first] = DONE.exec(line) ?? [];
      if (last === undefined) {
        earlier = MESSAGE.test(line) ? [] : [...earlier, line];
        continue;
      }
      // The new name has as many lines as the old, and begins with the same one.
      const before =
        first === undefined
          ? earlier
          : earlier.slice(earlier.includes(first) ? earlier.indexOf(first) : earlier.length);
      const source = [...before, last].join("\n");
      const path = first === undefined ? source : [first, ...lines.slice(at + 1, at + 1 + before.length)].join("\n");
      if (first !== undefined) at += before.length;
      records.push({ path, source, saved_percent, source_kept: verb === "created" });
      earlier = [];
    }
    if (code === 0 && records.length === 0 && !MESSAGE.test(lines[0] as string)) throw new Mismatch("no file is named");
    const written = records.filter((record) => record.saved_percent !== undefined);
    const size = (path: string) => statSync(toBytes(resolve(cwd, path)), { throwIfNoEntry: false })?.size ?? null;
    const sizes = await look("sizes", () => written.map(({ path }) => size(path)));
    for (const [index, record] of records.entries()) emit({ ...record, size_bytes: sizes[index] });
  });

/** The rows of `gzip -lv`. A name runs up to the next row. */
export const list: Adapter = ({ emit }) =>
  wholeText((text) => {
    for (let at = text.indexOf("\n") + 1; at < text.length && !text.startsWith(" ", at); at = ROW.lastIndex) {
      ROW.lastIndex = at;
      const [, crc32, compressed_bytes, size_bytes, saved_percent, path] = ROW.exec(text) ?? [];
      if (path === undefined) throw new Mismatch("the line is not a compressed file", ROW.source);
      emit({ path, size_bytes, compressed_bytes, saved_percent, crc32 });
    }
  });
