import { Mismatch } from "../mismatch.js";
import { lines } from "../parsers/lines.js";
import type { Adapter, Raw } from "../types.js";

/** An ID and its name. For an ID that has no name, uutils repeats the number where GNU prints nothing. */
const named = (key: string, name: string) => String.raw`${key}=(?<${key}>\d+)(?:\(\k<${key}>\)|\((?<${name}>.*?)\))?`;
const LINE = `${named("uid", "user")} ${named("gid", "group")}(?: ${named("euid", "euser")})?(?: ${named("egid", "egroup")})?(?: groups=(?<groups>.*?))?(?: context=(?<context>\\S+))?`;
const BETWEEN_GROUPS = /(?<=^\d+|,\d+|\)),(?=\d+(?:[(,]|$))/;

/** id prints effective IDs only where they differ from the real ones. */
export const parse: Adapter = (context) => {
  const emit = (found: Raw) =>
    context.emit({
      ...found,
      set_uid: found.euid,
      set_gid: found.egid,
      ...(found.euid === undefined && { euid: found.uid, euser: found.user }),
      ...(found.egid === undefined && { egid: found.gid, egroup: found.group }),
      // BusyBox lists no groups for a process that has only its primary one.
      groups: (found.groups as string | undefined)?.split(BETWEEN_GROUPS).map(readGroup) ?? [
        { gid: found.gid, name: found.group },
      ],
    });
  return lines({ ...context, emit }, { match: LINE, verbatim: true });
};

function readGroup(text: string): Raw {
  const group = /^(?<gid>\d+)(?:\(\k<gid>\)|\((?<name>.*)\))?$/s.exec(text)?.groups;
  if (!group) throw new Mismatch(`not a group: ${text}`, "GID(NAME)");
  return group;
}
