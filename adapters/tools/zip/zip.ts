import { Mismatch } from "../../mismatch.js";
import { Backlog } from "../../parsers/backlog.js";
import { splitOn } from "../../parsers/split.js";
import type { Adapter, Call, Rewrite } from "../../types.js";
import { lookAtDirectory } from "./directory.js";
import { exactNames, mayBeInexact } from "./names.js";

const STORED = /^ *(adding|updating|freshening): (.*) \((stored|deflated|bzipped) (-?\d+)%\)$/s;
const DELETED = /^(deleting): (.*)$/s;
const WARNING = /^\s*zip warning: +(.*)$/s;
const ASIDE = /^(?:test of .* OK|Archive is current|\s|zip (?:I\/O )?error: |$)/;
/** zip announces a file that it then cannot open, and ends the line with the warning. */
const UNREAD = /^ *(?:adding|updating|freshening): /;
const STDOUT = /^(?:-|\/dev\/stdout|\/dev\/fd\/1|\/proc\/[^/]+\/fd\/1)$/;
/** Flags in ZIPOPT that change neither what zip does to an archive nor how it says so, once -q and -v are taken out. */
const PLAIN_FLAG = /^(?:-[\dqvrjyDX]+|--quiet|--verbose)?$/;

/** The members that zip added, replaced or deleted. */
export const parse: Adapter = async (context) => {
  const typed = archiveOf(context.call) as string;
  const archive = /\.[^/]*$/.test(typed) ? typed : `${typed}.zip`;
  const oddNames = async () => (await lookAtDirectory(context, archive)).odd;
  // A name that is deleted cannot be looked up afterwards.
  const before = context.call.has("-d", "-FS") ? await oddNames() : [];
  const members = new Backlog<{ action?: string; path: string; method?: string; saved_percent?: string }>();
  let anyInexact = false;
  const warnings: string[] = [];
  const onLine = (line: string) => {
    const [, action, path, method, saved_percent] = STORED.exec(line) ?? DELETED.exec(line) ?? [];
    const warning = WARNING.exec(line)?.[1];
    anyInexact ||= path !== undefined && mayBeInexact(path);
    if (path !== undefined) members.push({ action, path, method, saved_percent });
    else if (warning !== undefined) warnings.push(warning);
    else if (!ASIDE.test(line) && !UNREAD.test(line))
      throw new Mismatch("the line is not about a member", STORED.source);
  };
  const lines = splitOn("\n", onLine, async ({ code, failed }) => {
    context.envelope({ archive, warnings });
    // zip works on a copy, which it keeps only if nothing worse happened than an unreadable file.
    if (failed && code !== 18) return;
    const stored = exactNames(anyInexact ? await oddNames() : []);
    const deleted = exactNames(before);
    await members.replay(context, (member) => {
      context.emit({ ...member, path: (member.action === "deleting" ? deleted : stored)(member.path) });
    });
  });
  return { ...lines, close: members.close };
};

export const rewrite: Rewrite = (call, _args, { ZIPOPT, ZIP }) => {
  const archive = archiveOf(call);
  if (archive === undefined || STDOUT.test(archive)) return { opaque: true };
  const preset = `${ZIPOPT ?? ""} ${ZIP ?? ""}`.split(/\s+/);
  if (!preset.every((flag) => PLAIN_FLAG.test(flag))) {
    return { unparsed: "ZIPOPT or ZIP holds a flag that is not declared", effects: "unknown" };
  }
  if (!/[qv]/.test(preset.join(""))) return undefined;
  // The variables have to be changed to get a report, and the unzip that -T runs would see that.
  if (call.has("-T")) return { unparsed: "ZIPOPT or ZIP changes what zip reports" };
  return { env: { ZIPOPT: withoutVolume(ZIPOPT), ZIP: withoutVolume(ZIP) } };
};

const withoutVolume = (flags?: string) => flags?.replace(/--quiet|--verbose|-[qv]+(?!\S)|[qv]/g, "");

/** A dash after the archive's name stands for stdin, and then a file is written. */
export const toStdout: Rewrite = (call, _args, { ZIPOPT, ZIP }) =>
  STDOUT.test(archiveOf(call) ?? "-") && !ZIPOPT && !ZIP ? undefined : { effects: "non_idempotent" };

/** The first operand that is not one more pattern of a list, which runs from -x or -i to a flag or `@`. */
function archiveOf({ tokens }: Call): string | undefined {
  let inList = false;
  for (const { kind, spellings, words, value } of tokens) {
    if (kind !== "operand") inList = words.length > 1 && (spellings.includes("-x") || spellings.includes("-i"));
    else if (!inList) return value;
    else if (value === "@") inList = false;
  }
  return undefined;
}
