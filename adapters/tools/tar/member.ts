import { unescapeBackslashes } from "../../convert/escapes.js";
import { Mismatch } from "../../mismatch.js";
import type { Raw } from "../../types.js";

/** The pattern of a name in tar's C quoting. */
export const NAME = String.raw`"([^"\\]*(?:\\.[^"\\]*)*)"`;

const MEMBER = new RegExp(
  String.raw`^(\S)(\S{9})[*+.]? +(.*?) +(\d+)(,\d+)? (?:(\d{4}-\d\d-\d\d) ([\d:.]+)|-?\d[-\d.]*(?: [\d:.]+)?) +${NAME}(/?)(?: (?:->|link to) ${NAME}|--.*--| unknown file type .*)?$`,
  "s",
);
/** Access lists, extended attributes, and the parents that extraction makes on the way. */
const ASIDE = /^(?: {2}|d\S{9} +Creating directory: ")/;

/** One line of `tar -vv --utc --full-time --quoting-style=c`, unless it only adds to another. */
export function readMember(line: string): Raw | undefined {
  const found = MEMBER.exec(line);
  if (!found) {
    if (ASIDE.test(line)) return undefined;
    throw new Mismatch("the line is not a member of an archive", MEMBER.source);
  }
  const [, type, permissions, owners = "", size, minor, date, time, path = "", ending, target] = found;
  const slash = owners.indexOf("/");
  // Either name may hold a slash, and then nothing says where one ends.
  const clear = slash === owners.lastIndexOf("/");
  return {
    path: unescapeBackslashes(path) + ending,
    type,
    size_bytes: minor ? "0" : size,
    permissions,
    owner: clear ? owners.slice(0, slash) : undefined,
    group: clear ? owners.slice(slash + 1) : undefined,
    modified: date && `${date}T${time}Z`,
    link_target: target && unescapeBackslashes(target),
  };
}
