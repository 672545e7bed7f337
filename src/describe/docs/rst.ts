import { type Block, type Inline, oneLine, type Page, writeInline } from "./blocks.js";

export function rst({ title, summary, blocks }: Page): string {
  return `${[underlined(title, "="), inline([summary]), ...blocks.map(block)].join("\n\n")}\n`;
}

function block(part: Block): string {
  if ("heading" in part) return underlined(part.heading, part.level === 1 ? "-" : "~");
  if ("paragraph" in part) return inline(part.paragraph);
  if ("lines" in part) return `::\n\n${part.lines.map((line) => `    ${oneLine(line)}`).join("\n")}`;
  return part.list.map(({ term, text }) => `- ${inline([{ code: term }, " ", ...text])}`).join("\n");
}

/** An underline is measured in columns, of which a character takes no more than it has bytes. */
function underlined(title: string, mark: string): string {
  const line = inline([title]);
  return `${line}\n${mark.repeat(Math.max(4, Buffer.byteLength(line)))}`;
}

/** An escaped space is nothing at all, and keeps a line's start from being a bullet, a number or a directive. */
function inline(parts: Inline[]): string {
  const line = writeInline(parts, text, code);
  return /^(``|[A-Za-z]+(?![A-Za-z.)]))/.test(line) ? line : `\\ ${line}`;
}

const text = (plain: string) => plain.replace(/[\\*`|_@]|:(?=\S)|(?<=:):/g, "\\$&");

const code = (plain: string) => (plain.includes("`") ? text(plain) : `\`\`${plain}\`\``);
