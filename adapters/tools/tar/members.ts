import { unescapeBackslashes } from "../../convert/escapes.js";
import { Mismatch } from "../../mismatch.js";
import { splitOn } from "../../split.js";
import type { Adapter, Raw } from "../../types.js";
import { NAME, readMember } from "./member.js";

/** What tar and its compressor write to stderr. */
const MESSAGE = /^(?:[\w./-]+ ?: |Total bytes |\s|$)/;
const NOT_EXTRACTED = new RegExp(
  `^\\S*tar: ${NAME}: (?:Cannot (?:open|mkdir|mknod|mkfifo|hard link|create symlink|write|extract)|Wrote only|skipping existing file|Member name contains)`,
);
const NOT_NEWER = /^\S*tar: Current [‘'](.*)[’'] is newer or same age$/;
const DIFFERENCE = new RegExp(`^${NAME}: (.+)$`);
const MISSING = new RegExp(`^\\S*tar: ${NAME}: Warning: Cannot \\w+: No such file or directory$`);

/** The members that tar lists or stores. */
export const parse: Adapter = ({ emit }) =>
  splitOn("\n", (line) => {
    const member = readMember(line);
    if (member) emit(member);
  });

/** tar announces a member before it tries to extract it, so records wait until stderr has told which ones it left. */
export const extracted: Adapter = ({ emit }) => {
  const members: Raw[] = [];
  const left = new Set<string>();
  const onLine = (line: string) => {
    if (MESSAGE.test(line)) {
      const name = (NOT_EXTRACTED.exec(line) ?? NOT_NEWER.exec(line))?.[1];
      if (name !== undefined) left.add(unescapeBackslashes(name));
      return;
    }
    const member = readMember(line);
    if (member && member.type !== "V") members.push(member);
  };
  return splitOn("\n", onLine, () => {
    for (const member of members) if (!left.has((member.path as string).replace(/\/$/, ""))) emit(member);
  });
};

/** tar deletes in silence, so the same members are listed first. */
export const deleted: Adapter<string[]> = async (context, listing) => {
  const selection = context.call.tokens.filter((token) => token.class !== "presentation");
  const words = selection.flatMap((token) => (token.spellings.includes("--delete") ? [] : token.words));
  const { stdout } = await context.probe(["--list", ...listing, ...words]);
  const members = await parse(context, undefined);
  return {
    write() {},
    async end({ failed, stderr }) {
      // A member that is not found does not keep tar from deleting the others.
      if (!failed || stderr.includes(": Not found in archive")) await members.write(stdout);
    },
  };
};

export const differences: Adapter = ({ emit }) =>
  splitOn("\n", (line) => {
    const [, path, difference = "Missing"] = DIFFERENCE.exec(line) ?? MISSING.exec(line) ?? [];
    if (path !== undefined) emit({ path: unescapeBackslashes(path), difference });
    else if (!MESSAGE.test(line)) throw new Mismatch("the line is not a difference", DIFFERENCE.source);
  });
