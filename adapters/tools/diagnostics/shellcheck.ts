import type { Rewrite } from "../../types.js";
import { adapterFor, type DiagnosticsReader, groupsOf } from "./findings.js";

const HEADING = /^In (?<path>.*) line (?<line_number>\d+):$/;
const COMMENT = /^(?<indent> *)\^-*\^? (?<code>SC\d+) \((?<severity>error|warning|info|style)\): (?<message>.*)$/;
const LINKS = /^For more information:$|^ {2}https:\/\/www\.shellcheck\.net\/wiki\//;
const TAB_STOP = 8;

type Place = { path: string; line_number: string };
type Comment = { indent: string; code: string; severity: string; message: string };

/** Reads ShellCheck's default format: a heading, a line of the script, the comments on it, and perhaps that line mended. */
export const readShellcheck: DiagnosticsReader = (findings) => {
  let place: Place | undefined;
  let source: string | undefined;
  let mended: string[] | undefined;

  return (line) => {
    if (place && source === undefined) {
      source = line;
      return true;
    }
    if (mended && line !== "") return mended.push(line.trim()) > 0;
    if (mended) findings.note(`Did you mean: ${mended.join("\n")}`);
    mended = place && /^Did you mean: ?$/.test(line) ? [] : undefined;

    const heading = groupsOf<Place>(HEADING, line);
    if (heading) [place, source] = [heading, undefined];
    const comment = place && groupsOf<Comment>(COMMENT, line);
    if (!comment) return heading !== undefined || mended !== undefined || LINKS.test(line);
    const { indent, ...rest } = comment;
    // ShellCheck fails for a comment of any severity.
    findings.explainsFailure = true;
    return findings.begin({ ...place, column: String(columnAt(source ?? "", indent.length)), ...rest });
  };
};

/** The column, counted in characters from 1, of what a screen shows this far from its left edge. */
function columnAt(source: string, indent: number): number {
  const characters = [...source];
  for (let column = 1, shown = 0; ; column++) {
    shown += characters[column - 1] === "\t" ? TAB_STOP - (shown % TAB_STOP) : 1;
    if (shown > indent) return column;
  }
}

export const parse = adapterFor(readShellcheck);

export const rewrite: Rewrite = (_call, _args, env) =>
  /(?:^|\s)(?:-[ax]*f|--f)/.test(env.SHELLCHECK_OPTS ?? "")
    ? { unparsed: "SHELLCHECK_OPTS names a format" }
    : undefined;
