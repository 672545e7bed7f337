/** How many lines an excerpt keeps of the start of a text, and at least how many of its end. */
const KEPT_LINES = 2000;

/** Collects the lines of a text of any length in bounded memory, by forgetting those in its middle. */
export class Excerpt {
  #lines: string[] = [];
  #forgotten = 0;

  add(line: string): void {
    this.#lines.push(line);
    if (this.#lines.length < 3 * KEPT_LINES) return;
    this.#forgotten += this.#lines.splice(KEPT_LINES, KEPT_LINES).length;
  }

  /** Gives the lines, and starts again empty. */
  take(): string[] {
    const lines = this.#lines;
    if (this.#forgotten > 0) lines.splice(KEPT_LINES, 0, `[${this.#forgotten} lines are only in full_output]`);
    this.#lines = [];
    this.#forgotten = 0;
    return lines;
  }
}

/** Joins lines without their common indentation, and with no more than one blank line in a row. */
export function paragraph(lines: string[]): string {
  const indents = lines.filter((line) => line.trim()).map(indentOf);
  const common = Math.min(...indents);
  const text = lines.map((line) => line.slice(common)).join("\n");
  return text
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+/, "")
    .trimEnd();
}

export const indentOf = (line: string): number => line.length - line.trimStart().length;

/** A text of about `size` characters at most. The start and the end of a failure say most, so the middle goes. */
export function clip(text: string, size: number): string {
  if (text.length <= size) return text;
  const [start, end] = [text.slice(0, size / 2), text.slice(-size / 2)];
  return `${start}\n[… more in full_output …]\n${end}`.toWellFormed();
}
