import { type Block, type Inline, oneLine, type Page, writeInline } from "./blocks.js";

const NAMED: Record<string, string> = {
  "\\": "\\e",
  "-": "\\-",
  '"': "\\(dq",
  "'": "\\(aq",
  "`": "\\(ga",
  "^": "\\(ha",
  "~": "\\(ti",
};

/** The page is named for the wrapper too, so that it does not hide the tool's own. */
export function man({ title, summary, blocks }: Page, date: Date, version: string): string {
  const name = `clispec-wrap-${title}`;
  const lines = [
    `.TH "${text(name.toUpperCase())}" 1 ${date.toISOString().slice(0, 10)} "clispec\\-wrap ${version}"`,
    ".ad l",
    ".SH NAME",
    `${text(name)} \\- ${inline([summary])}`,
    ...blocks.flatMap((part, at) => block(part, "heading" in (blocks[at - 1] ?? {}))),
  ];
  return `${lines.join("\n")}\n`;
}

function block(part: Block, afterHeading: boolean): string[] {
  const gap = afterHeading ? [] : [".PP"];
  if ("heading" in part) {
    return [part.level === 1 ? `.SH "${inline([part.heading.toUpperCase()])}"` : `.SS "${inline([part.heading])}"`];
  }
  if ("paragraph" in part) return [...gap, inline(part.paragraph)];
  if ("lines" in part) return [...gap, ".nf", ...part.lines.map((line) => inline([oneLine(line)])), ".fi"];
  return part.list.flatMap(({ term, text }) => [".TP", inline([{ code: term }]), inline(text)]);
}

/** A line that begins with a dot would be a request, and an empty one a gap. */
const inline = (parts: Inline[]) =>
  writeInline(parts, text, (plain) => `\\fB${text(plain)}\\fR`).replace(/^(?=\.|$)/, "\\&");

const text = (plain: string) =>
  plain.replace(
    /[\\\-"'`^~]|[^\0-\x7f]/gu,
    (char) => NAMED[char] ?? `\\[u${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}]`,
  );
