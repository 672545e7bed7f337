import { statSync } from "node:fs";
import { unescapeBackslashes } from "../../convert/escapes.js";
import { Mismatch } from "../../mismatch.js";
import { Backlog } from "../../parsers/backlog.js";
import { splitOn } from "../../parsers/split.js";
import type { Adapter, Raw } from "../../types.js";
import { onDisk } from "../files/unquoted.js";
import { NAME, readMember } from "./member.js";

/** What tar and its compressor write to stderr. */
const MESSAGE = /^(?:[\w./-]+ ?: |Total bytes |\s|$)/;
const NOT_EXTRACTED = new RegExp(
  `^${NAME}: (?:Cannot (?:open|mkdir|mknod|mkfifo|hard link|create symlink|write|extract)|Wrote only|Member name contains)`,
);
const NOT_NEWER = /^Current [‘'](.*)[’'] is newer or same age/;
/** The one message that does not quote its name. */
const SKIPPED = /^(.*): skipping existing file$/s;
const DIFFERENCE = new RegExp(`^${NAME}: (.+)$`);
const MISSING = new RegExp(`^\\S*tar: ${NAME}: Warning: Cannot \\w+: No such file or directory$`);

/** The members that tar lists. */
export const parse: Adapter = ({ emit }) =>
  splitOn("\n", (line) => {
    const member = readMember(line);
    if (member) emit(member);
  });

/** The members that tar stores. It writes the archive even if there are none, so that proves nothing. */
export const stored: Adapter = (context) => {
  let changed = false;
  const emit = (member: Raw) => {
    if (!changed) context.envelope({ changed: true });
    changed = true;
    context.emit(member);
  };
  return parse({ ...context, emit }, undefined);
};

/** tar announces a member before it tries to extract it, so records wait until stderr has told which ones it left. */
export const extracted: Adapter = (context) => {
  const members = new Backlog<Raw>();
  const messages: string[] = [];
  const onLine = (line: string) => {
    if (messages.length > 0 || MESSAGE.test(line)) return messages.push(line);
    const member = readMember(line);
    if (member && member.type !== "V") members.push(member);
  };
  const lines = splitOn("\n", onLine, () => {
    const left = new Set(
      messages
        .join("\n")
        .split(/(?:^|\n)\S*tar: /)
        .map(memberLeft),
    );
    return members.replay(context, (member) => {
      if (!left.has((member.path as string).replace(/\/$/, ""))) context.emit(member);
    });
  });
  return { ...lines, close: members.close };
};

function memberLeft(message: string): string | undefined {
  const quoted = (NOT_EXTRACTED.exec(message) ?? NOT_NEWER.exec(message))?.[1];
  return quoted === undefined ? SKIPPED.exec(message)?.[1] : unescapeBackslashes(quoted);
}

/** tar deletes in silence, so the same members are listed first. */
export const deleted: Adapter<string[]> = async (context, listing) => {
  const selection = context.call.tokens.filter((token) => token.class !== "presentation");
  const words = selection.flatMap((token) => (token.spellings.includes("--delete") ? [] : token.words));
  const archive = context.call.value("-f") as string;
  // Listing a FIFO or a device would wait for it, or take what tar is about to read.
  const isFile = () => statSync(onDisk(context, archive), { throwIfNoEntry: false })?.isFile() === true;
  const canList = await context.look(`${archive} is a file`, isFile).catch(() => false);
  const listed = canList ? await context.probe(["--list", ...listing, ...words]) : undefined;
  const members = await parse(context, undefined);
  return {
    write() {},
    async end({ failed, stderr }) {
      // A member that is not found does not keep tar from deleting the others.
      if (failed && !stderr.includes(": Not found in archive")) return;
      if (!listed) throw new Mismatch("the archive is not a regular file, so its members were not listed");
      await members.write(listed.stdout);
    },
  };
};

export const differences: Adapter = ({ emit }) =>
  splitOn("\n", (line) => {
    const [, path, difference = "Missing"] = DIFFERENCE.exec(line) ?? MISSING.exec(line) ?? [];
    if (path !== undefined) emit({ path: unescapeBackslashes(path), difference });
    else if (!MESSAGE.test(line)) throw new Mismatch("the line is not a difference", DIFFERENCE.source);
  });
