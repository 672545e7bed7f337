import { type Block, type Inline, oneLine, type Page, writeInline } from "./blocks.js";

export function markdown({ title, summary, blocks }: Page): string {
  return `${[`# ${inline([title])}`, inline([summary]), ...blocks.map(block)].join("\n\n")}\n`;
}

function block(part: Block): string {
  if ("heading" in part) return `#${"#".repeat(part.level)} ${inline([part.heading])}`;
  if ("paragraph" in part) return inline(part.paragraph);
  if ("lines" in part) {
    const lines = part.lines.map(oneLine).join("\n");
    return `${fence(lines, 3)}\n${lines}\n${fence(lines, 3)}`;
  }
  const entry = (term: string, text: string) => `- ${inline([{ code: term }])}${text && `: ${text}`}`;
  return part.list.map(({ term, text }) => entry(term, inline(text))).join("\n");
}

/** The first characters of a line could also begin a list or underline a heading. */
export const inline = (parts: Inline[]): string =>
  writeInline(parts, text, code)
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");

/** An underscore inside a word means nothing, and a model reads the page as it is. */
const text = (plain: string) =>
  plain.replace(/[\\`*[\]<>|~#$]|&(?=#?\w+;)|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])/g, "\\$&");

function code(plain: string): string {
  const padding = plain.includes("`") ? " " : "";
  return fence(plain, 1) + padding + plain + padding + fence(plain, 1);
}

const fence = (inside: string, least: number) =>
  "`".repeat(Math.max(least, ...(inside.match(/`+/g) ?? []).map((run) => run.length + 1)));
