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
    placeholders: ["%H", "%h", "%P", "%p", ...people, "%s", "%b", call.has("--no-notes") ? "" : "%N", ...extras],
    read(cells) {
      const [hash, short_hash, parents, shortParents = "", author, authorEmail, authored] = cells;
      const [committer, committerEmail, committed, subject, body, notes, refs, mark = "", source, selector, message] =
        cells.slice(7);
      const hasAuthor = isReadable(authorEmail, authored);
      const hasCommitter = isReadable(committerEmail, committed);
      return {
        hash,
        short_hash,
        parents,
        merge_of: shortParents.includes(" ") ? shortParents : undefined,
        author_name: hasAuthor ? author : undefined,
        author_email: hasAuthor ? authorEmail : undefined,
        author_date: soundTime(authored),
        committer_name: hasCommitter ? committer : undefined,
        committer_email: hasCommitter ? committerEmail : undefined,
        committer_date: soundTime(committed),
        subject,
        body: withoutFinalNewline(body),
        notes: withoutFinalNewline(notes) || undefined,
        refs: decorated ? refsIn(refs) : undefined,
        mark: sided || (marked && !"<>".includes(mark)) ? mark : undefined,
        source,
        reflog: walked ? { selector, message } : undefined,
      };
    },
  };
}

/** Where git cannot read a person's line, it leaves each placeholder as it is, or writes nothing for it. */
const isReadable = (email = "", date = "") => !(date.startsWith("%") && /^(?:%[ac]E)?$/.test(email));

const withoutFinalNewline = (text = ""): string => (text.endsWith("\n") ? text.slice(0, -1) : text);

/** Git also lists words such as "grafted" among the refs. */
const refsIn = (decoration = "") => decoration.split(/,? /).filter((word) => /^(?:HEAD$|refs\/)/.test(word));
