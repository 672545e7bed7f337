import { toBytes } from "../../bytes.js";
import { Mismatch } from "../../mismatch.js";
import { wholeText } from "../../parsers/split.js";
import type { Adapter, Context, Rewrite } from "../../types.js";
import { lookAtDirectory } from "./directory.js";
import { inTurn, withCarets } from "./names.js";

/** unzip pads a name to this many bytes, and puts two spaces after it. */
const NAME_WIDTH = 22;
const ARCHIVE = "Archive:  ";
const WRITTEN = /^ +(creating|extracting|inflating|linking|unshrinking|exploding|bunzipping): (.*)$/s;
const AFTER_NAME = / {2}(?:\[(?:empty|text|binary|ebcdic)\] *)?$/;
const TESTED =
  /^ +(?:testing|skipping): (.*?) {2,}(OK|(?:bad CRC|incorrect password|unable to get|unsupported|need PK) .*|incorrect password|)$/s;
const NOT_WRITTEN = / exists and is a symbolic link| exists but is not a directory/;

/** The files that unzip wrote. */
export const extracted: Adapter = (context) =>
  eachArchive(context, (lines, odd, failed) => {
    const restore = trailingSpaces(odd.map((name) => name.replace(/[\x00-\x1f\x7f]/g, "")));
    const deferred = lines.indexOf("finishing deferred symbolic links:");
    for (const line of deferred < 0 ? lines : lines.slice(0, deferred)) {
      const [, verb, rest = ""] = WRITTEN.exec(line) ?? [];
      if (verb === "creating") context.emit({ path: rest, type: "directory" });
      else if (verb === "linking") {
        const [, padded = "", target] = /^(.*?) {2}-> (.*) $/s.exec(rest) ?? [];
        context.emit({ path: restore(padded), type: "symlink", link_target: target });
      } else if (verb) {
        // The line of a member that fails is ended on stderr, so the next member's goes on from it.
        const last = failed ? (rest.split(/ {3,}(?:extract|inflat)ing: /).at(-1) as string) : rest;
        context.emit({ path: restore(last.replace(AFTER_NAME, "")), type: "file" });
      } else if (line && !failed && !NOT_WRITTEN.test(line)) throw new Mismatch(`not a file that was written: ${line}`);
    }
  });

/** The members that `unzip -t` checked. */
export const tested: Adapter = (context) =>
  eachArchive(context, (lines, odd, failed) => {
    const next = inTurn(odd.map((name) => [withCarets(name).trimEnd(), name]));
    for (const line of lines) {
      const [, name, verdict] = TESTED.exec(line) ?? [];
      if (name !== undefined) {
        const problem = verdict === "OK" ? undefined : verdict || "invalid compressed data";
        context.emit({ path: next(name) ?? name, ok: !problem, problem });
      } else if (!failed && !/^(?:No errors detected |At least one warning|\d+ archives? |$)/.test(line)) {
        throw new Mismatch(`not a member that was checked: ${line}`);
      }
    }
  });

/** After the archive's name, unzip takes any word but -d and -x for a member. */
export const rewrite: Rewrite = ({ tokens }) => {
  const archive = tokens.findIndex(({ kind }) => kind === "operand");
  if (archive < 0) return { unparsed: "no archive is named" };
  const late = tokens
    .slice(archive)
    .find(({ kind, spellings: [flag] }) => kind === "flag" && flag !== "-d" && flag !== "-x");
  return late && { unparsed: `${late.words[0]} after the archive names a member`, effects: "unknown" };
};

/** Hands over the lines about each archive, less its comment, which may look like any of them. */
function eachArchive(context: Context, onArchive: (lines: string[], odd: string[], failed: boolean) => void) {
  return wholeText(async (text, { failed }) => {
    const lines = text.split("\n").slice(0, failed ? -1 : undefined);
    for (let at = 0; at < lines.length && lines[at] !== ""; ) {
      const heading = lines[at] as string;
      if (!heading.startsWith(ARCHIVE)) throw new Mismatch(`not the name of an archive: ${heading}`);
      const { odd, comment } = await lookAtDirectory(context, heading.slice(ARCHIVE.length));
      const printed = comment.replace(/\0.*|\r/gs, "");
      const start = at + 1 + (printed ? printed.replace(/\n$/, "").split("\n").length : 0);
      for (at = start; at < lines.length && !lines[at]?.startsWith(ARCHIVE); ) at++;
      onArchive(lines.slice(start, at), odd, failed);
    }
  });
}

/** Takes the padding off a path, but not the spaces that a member's name ends in. */
function trailingSpaces(names: string[]): (padded: string) => string {
  const base = (path: string) => path.slice(path.lastIndexOf("/") + 1);
  const trim = (path: string) => path.replace(/(?<! ) +$/, "");
  const next = inTurn(names.map((name) => [trim(base(name)), name.slice(trim(name).length)]));
  return (padded) => (toBytes(padded).length > NAME_WIDTH ? padded : trim(padded) + (next(trim(base(padded))) ?? ""));
}
