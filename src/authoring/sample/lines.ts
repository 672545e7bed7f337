// What the lines of a sample look like.

/** How many lines of titles and messages may stand above a header. */
export const MAX_TITLE_LINES = 30;

export const isBlank = (line: string): boolean => line.trim() === "";
export const isRuling = (line: string): boolean => /^[-=+|: \u2500-\u257f]+$/.test(line) && /[-=─═]{3}/.test(line);
export const wordsOf = (line: string): string[] => line.match(/\S+/g) ?? [];
export const numbered = (count: number): string[] => Array.from({ length: count }, (_, at) => `column_${at + 1}`);
export const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
export const unlessEmpty = <Item>(list: Item[]): Item[] | undefined => (list.length > 0 ? list : undefined);

/** A heading begins with a letter or a sign, and is no path, address or sentence. */
export const isHeading = (cell: string): boolean =>
  /^"?[\p{L}%#(_]/u.test(cell) && !/[@=,]|\/.*\/|\w\.\w|\d{3}/.test(cell) && cell.length <= 40;

/** The `ignore` option for these lines: one pattern for all the rulings, and one for each other line. */
export function ignoring(lines: string[]): string[] | undefined {
  const signs = [...new Set(lines.filter(isRuling).join(""))].sort((a, b) => Number(b === "-") - Number(a === "-"));
  const others = lines.filter((line) => !isRuling(line)).map(patternFor);
  return unlessEmpty([...(signs.length > 0 ? [`^[${signs.join("")}]+$`] : []), ...new Set(others)]);
}

/** A pattern for lines like this one: with its label if it has one, and otherwise with any numbers and padding. */
function patternFor(line: string): string {
  const label = /^[A-Za-z][A-Za-z ]*:(?= +\S)/.exec(line)?.[0];
  if (label) return `^${label}`;
  const general = literal(line.trim()).replace(/\d+/g, "\\d+").replace(/\s+/g, " +");
  return `^\\s*${general}\\s*$`;
}
