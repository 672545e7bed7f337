import { unescapeBackslashes } from "../convert/escapes.js";
import { unquoteIfQuoted } from "../convert/shell-quotes.js";
import { Mismatch } from "../mismatch.js";
import { splitOn } from "../parsers/split.js";
import type { Adapter, Context } from "../types.js";
import { exists, settling } from "./files/unquoted.js";

const VERDICT = /^(.*): (OK|FAILED|FAILED open or read)$/s;
/** A backslash in front marks an escaped name. Older versions escape only for a newline, and leave other names bare. */
const ESCAPED = /^\\[^\\]*(?:\\[\\nr][^\\]*)+$/;
const NEEDS_NO_QUOTES = /^[\w./+,@%-]*$/;

/** The verdicts of `--check`. */
export const parse: Adapter = (context) => {
  const verdicts: { name: string; status?: string }[] = [];
  const lines = splitOn("\n", (line) => {
    const [, name, status] = VERDICT.exec(line) ?? [];
    if (name === undefined) throw new Mismatch("expected a path and a verdict");
    verdicts.push({ name, status });
  });
  return settling(lines, verdicts, async ({ name, status }) => {
    context.emit({ path: await pathOf(name, context), status });
  });
};

/** Newer versions quote an odd name for a shell. The files tell that from a name which has quotes of its own. */
async function pathOf(name: string, context: Context): Promise<string> {
  if (ESCAPED.test(name)) return unescapeBackslashes(name.slice(1));
  const unquoted = unquoteIfQuoted(name);
  if (unquoted === name || NEEDS_NO_QUOTES.test(unquoted)) return name;
  if (!(await exists(context, name))) return unquoted;
  if (await exists(context, unquoted)) throw new Mismatch(`cannot tell which of two files is meant by ${name}`);
  return name;
}
