import { statSync } from "node:fs";
import { Mismatch, NotForParsing } from "../mismatch.js";
import { splitOn, wholeText } from "../parsers/split.js";
import type { Adapter, Raw, Rewrite } from "../types.js";
import { onDisk, settling } from "./files/unquoted.js";

const DONE = /^(.*):\t *(?:OK|(-?[\d.]+)% -- (replaced with|created) (.*))$/s;
const MESSAGE = /^(?:\S*gzip: |$)|:\t$/;
/** Only the -v that we add makes gzip say this of the files in a folder. */
const PASSED_OVER = /(?:unknown suffix -- ignored|suffix -- unchanged)$/;
const ROW =
  /\w{5} ([\da-f]{8}) \w{3} [ \d]\d \d\d:\d\d +(-?\d+) +(-?\d+) +(-?[\d.]+)% (.*?)\n(?=\w{5} [\da-f]{8} \w{3} | {28}.*% \(totals\)\n$|$)/sy;

type Done = Raw & { path: string };

/** The files that `gzip -v` wrote or checked. It does not quote names, so one may run over several lines. */
export const parse: Adapter = (context) => {
  const { call } = context;
  const done: Done[] = [];
  const warnings: string[] = [];
  let understood = false;
  /** Lines that may be the start of a name. */
  let earlier: string[] = [];
  /** A record whose new name goes on for this many more lines. */
  let unfinished: { record: Done; lines: number } | undefined;

  const onLine = (line: string) => {
    const [, last, saved_percent, verb, first] = DONE.exec(line) ?? [];
    if (unfinished) {
      unfinished.record.path += `\n${line}`;
      unfinished.lines--;
    } else if (last !== undefined) {
      // The new name has as many lines as the old, and begins with the same one.
      const start = first === undefined ? 0 : earlier.indexOf(first);
      const before = start < 0 ? [] : earlier.slice(start);
      const source = [...before, last].join("\n");
      const record = { path: first ?? source, source, saved_percent, source_kept: verb === "created" };
      unfinished = { record, lines: first === undefined ? 0 : before.length };
      earlier = [];
      understood = true;
    } else if (MESSAGE.test(line)) {
      const warning = /^\S*gzip: (.*)/s.exec(line)?.[1];
      if (warning && !(call.has("-r") && PASSED_OVER.test(line))) warnings.push(warning);
      earlier = [];
      understood = true;
    } else earlier.push(line);

    if (unfinished?.lines === 0) {
      done.push(unfinished.record);
      unfinished = undefined;
    }
  };
  const lines = splitOn("\n", onLine, ({ failed }) => {
    // Only a folder can leave gzip with nothing to say. BusyBox's says other things, or nothing at all.
    if (!failed && !understood && (earlier.length > 0 || !call.has("-r"))) throw new NotForParsing("no file is named");
    context.envelope({ warnings: failed || call.has("-q") ? [] : warnings });
  });
  return settling(lines, done, async (record) => {
    const size = () => statSync(onDisk(context, record.path), { throwIfNoEntry: false })?.size ?? null;
    if (record.saved_percent !== undefined) record.size_bytes = await context.look(`size of ${record.path}`, size);
    context.emit(record);
  });
};

/** Our -v would undo a -q in the variable GZIP, and make an error of a file that gzip is to pass over. */
export const rewrite: Rewrite = (_call, _args, { GZIP = "" }) =>
  /(?:^|\s)(?:-\w*q|--q|--si)/.test(GZIP) ? { unparsed: "the variable GZIP asks for silence" } : undefined;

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
