import { unescapeBackslashes } from "../convert/escapes.js";
import { Mismatch } from "../mismatch.js";
import { splitOn } from "../parsers/split.js";
import type { Adapter } from "../types.js";

const VERDICT = /^(.*): (OK|FAILED|FAILED open or read)$/s;
/** A backslash in front marks an escaped name. Older versions escape only for a newline, and leave other names bare. */
const ESCAPED = /^\\[^\\]*(?:\\[\\nr][^\\]*)+$/;

/** The verdicts of `--check`. */
export const parse: Adapter = ({ emit }) =>
  splitOn("\n", (line) => {
    const [, name, status] = VERDICT.exec(line) ?? [];
    if (name === undefined) throw new Mismatch("expected a path and a verdict");
    emit({ path: ESCAPED.test(name) ? unescapeBackslashes(name.slice(1)) : name, status });
  });
