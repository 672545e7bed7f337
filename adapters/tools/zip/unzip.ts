import { toBytes } from "../../bytes.js";
import { Mismatch } from "../../mismatch.js";
import { Backlog } from "../../parsers/backlog.js";
import { inTurn } from "../../parsers/in-turn.js";
import { splitOn } from "../../parsers/split.js";
import type { Adapter, Context, Parser, Rewrite } from "../../types.js";
import { lookAtDirectory } from "./directory.js";
import { withCarets } from "./names.js";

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
  eachArchive(context, (odd, failed) => {
    const restore = trailingSpaces(odd.map((name) => name.replace(/[\x00-\x1f\x7f]/g, "")));
    let repeatsLinks = false;
    return (line) => {
      repeatsLinks ||= line === "finishing deferred symbolic links:";
      if (repeatsLinks) return;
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
    };
  });

/** The members that `unzip -t` checked. */
export const tested: Adapter = (context) =>
  eachArchive(context, (odd, failed) => {
    const next = inTurn(odd.map((name) => [withCarets(name).trimEnd(), name]));
    return (line) => {
      const [, name, verdict] = TESTED.exec(line) ?? [];
      if (name !== undefined) {
        const problem = verdict === "OK" ? undefined : verdict || "invalid compressed data";
        context.emit({ path: next(name) ?? name, ok: !problem, problem });
      } else if (!failed && !/^(?:No errors detected |At least one warning|\d+ archives? |$)/.test(line)) {
        throw new Mismatch(`not a member that was checked: ${line}`);
      }
    };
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

/**
 * Hands the lines about each archive to the reader that `onArchive` makes for it. The archive's comment is left out,
 * since it may look like any of them. How a line is read depends on the exit, so all wait for it.
 */
function eachArchive(context: Context, onArchive: (odd: string[], failed: boolean) => (line: string) => void): Parser {
  const backlog = new Backlog<string>();
  const lines = splitOn("\n", (line) => backlog.push(line));
  return {
    write: lines.write,
    close: backlog.close,
    async end(exit) {
      // A failure leaves the line of its member unfinished.
      if (!exit.failed) await lines.end(exit);
      let onLine: ((line: string) => void) | undefined;
      let commentLines = 0;
      const begin = async (archive: string) => {
        const { odd, comment } = await lookAtDirectory(context, archive);
        const printed = comment.replace(/\0.*|\r/gs, "");
        commentLines = printed ? printed.replace(/\n$/, "").split("\n").length : 0;
        onLine = onArchive(odd, exit.failed);
      };
      await backlog.replay(context, (line) => {
        if (commentLines > 0) commentLines--;
        else if (line.startsWith(ARCHIVE)) return begin(line.slice(ARCHIVE.length));
        else if (onLine) onLine(line);
        else if (line) throw new Mismatch(`not the name of an archive: ${line}`);
      });
      // With no heading, a setting has made unzip quiet, and no records would not mean that nothing was done.
      if (!onLine && !exit.failed) throw new Mismatch("unzip did not report what it did");
    },
  };
}

/** Takes the padding off a path, but not the spaces that a member's name ends in. */
function trailingSpaces(names: string[]): (padded: string) => string {
  const base = (path: string) => path.slice(path.lastIndexOf("/") + 1);
  const trim = (path: string) => path.replace(/(?<! ) +$/, "");
  const next = inTurn(names.map((name) => [trim(base(name)), name.slice(trim(name).length)]));
  return (padded) => (toBytes(padded).length > NAME_WIDTH ? padded : trim(padded) + (next(trim(base(padded))) ?? ""));
}
