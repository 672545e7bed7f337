import type { Call, Raw } from "../../types.js";
import { soundTime } from "./dates.js";

const MARK_FLAGS = ["--left-right", "--cherry-mark", "--cherry", "--boundary"];

/** The placeholders to ask git for, and how to make a record of their values. */
export function commitFormat(call: Call): { placeholders: string[]; read(cells: string[]): Raw } {
  const person = call.has("--no-mailmap") ? ["n", "e", "I"] : ["N", "E", "I"];
  const people = ["%a", "%c"].flatMap((role) => person.map((part) => role + part));
  const [decorated, marked, sided] = [call.has("--decorate"), call.has(...MARK_FLAGS), call.has("--left-right")];
  const [sourced, walked] = [call.has("--source"), call.has("--walk-reflogs")];
  // Decorations make git load every ref, so they are asked for only when the caller did.
  const extras = [decorated ? "%D" : "", marked ? "%m" : "", sourced ? "%S" : "", ...(walked ? ["%gd", "%gs"] : [])];
  while (extras.at(-1) === "") extras.pop();
  return {
    placeholders: ["%H", "%P", ...people, "%s", "%b", call.has("--no-notes") ? "" : "%N", ...extras],
    read: (cells) => ({
      hash: cells[0],
      parents: cells[1],
      author_name: cells[2],
      author_email: cells[3],
      author_date: soundTime(cells[4]),
      committer_name: cells[5],
      committer_email: cells[6],
      committer_date: soundTime(cells[7]),
      subject: cells[8],
      body: withoutFinalNewline(cells[9]),
      notes: withoutFinalNewline(cells[10]) || undefined,
      refs: decorated ? refsIn(cells[11]) : undefined,
      mark: sided || (marked && !"<>".includes(cells[12] as string)) ? cells[12] : undefined,
      source: cells[13],
      reflog: walked ? { selector: cells[14], message: cells[15] } : undefined,
    }),
  };
}

const withoutFinalNewline = (text = ""): string => (text.endsWith("\n") ? text.slice(0, -1) : text);

/** Git also lists words such as "grafted" among the refs. */
const refsIn = (decoration = "") => decoration.split(/,? /).filter((word) => /^(?:HEAD$|refs\/)/.test(word));
