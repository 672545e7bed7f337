/** Lines near the top of a help that do not say what the tool does: banners, complaints and directions. */
const JUNK = [
  /copyright|\(c\)|licen[sc]e|warranty|\bv?\d+\.\d+|https?:|\w@\w+\.\w/i,
  /\b(illegal|invalid|unknown|unrecogni[sz]ed)\b|\berror:|\bwarning:/i,
  /^(usage|or|try|type|use|run|see|for more|where|note|with no|if|when|report|mandatory|most)\b/i,
  /^[A-Z_]{2,} (is|are|may|can)\b|^[A-Z ]+$|:$|\S=\S|^\S+ [[<:]|\s{3}/,
];

/** The first sentence that says what a tool or a subcommand does. `words` name it. */
export function descriptionIn(lines: string[], words: string[]): string | undefined {
  const firstFlag = lines.findIndex((line) => /^\s*--?\w/.test(line));
  const top = lines.slice(0, firstFlag < 0 ? undefined : firstFlag);
  for (const [at, line] of top.entries()) {
    // What stands under a heading, or goes on from a line above, begins no description.
    const above = top[at - 1] ?? "";
    const heading = top.slice(0, at).findLast((earlier) => !/^\s+\S/.test(earlier)) ?? "";
    const followsHeading = /[:>]$/.test(heading) && !/^(usage: |description:$)/i.test(heading);
    const text = withoutLabel(line.trim(), words);
    const isIndented = /^ {3}/.test(line) && !/^description:?$/i.test(above);
    const goesOn = /^[a-z]/.test(text) && /[a-z,]$/.test(above) && !/^\s*usage/i.test(above);
    if (followsHeading || isIndented || goesOn || !/^\p{L}\S* \S/u.test(text) || JUNK.some((junk) => junk.test(text)))
      continue;
    const end = top.findIndex((next, index) => index > at && !/^\s*[a-z(]/.test(next));
    const more = top.slice(at + 1, end < 0 ? undefined : end).filter((next) => !/^\s*usage/i.test(next));
    return firstSentence([text, ...more].join(" "));
  }
  return undefined;
}

/** Takes `commit (ci): ` or `tool - ` from the start of a line. */
function withoutLabel(line: string, words: string[]): string {
  const { name, text } = /^(?<name>[\w.-]+)(?: \(.*?\))?(?::| -+) +(?<text>.*)$/.exec(line)?.groups ?? {};
  return text !== undefined && words.includes(name as string) ? text : line;
}

export const firstSentence = (text: string): string =>
  text.replace(/\s+/g, " ").split(/(?<!\b(?:e\.g|i\.e|etc|\w)|\.)\.(?: |$)/)[0] as string;
