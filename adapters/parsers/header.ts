import { Mismatch } from "../mismatch.js";

const folded = (heading: string) => heading.trim().replace(/\s+/g, " ").toLowerCase();

/**
 * The names of a table's columns. A heading that differs from one of `keys` only in case or padding gets that key's
 * spelling. A first line that has none of the keys is a message, and no header.
 */
export function readHeader(headings: string[], keys: string[]): string[] {
  const names = headings.map((heading) => {
    const isExact = keys.includes(heading);
    const near = keys.find((key) => folded(key) === folded(heading) && !headings.includes(key));
    return isExact ? heading : (near ?? heading.trim());
  });
  const refuse = (message: string) => new Mismatch(message, `headings ${keys.join(", ")}`);
  const twice = keys.find((key) => names.indexOf(key) !== names.lastIndexOf(key));
  if (twice) throw refuse(`the heading ${twice} is there twice`);
  if (names.some((name) => /[\r\0]/.test(name))) throw refuse("the header holds a carriage return or a NUL");
  if (keys.length > 0 && !keys.some((key) => names.includes(key)))
    throw refuse(`the line is not the header${otherDelimiter(names, keys)}`);
  return names;
}

/** Names the cause where the line is the header after all, but with another character between its headings. */
function otherDelimiter(names: string[], keys: string[]): string {
  const isKey = (part: string) => keys.some((key) => folded(key) === folded(part));
  const splitsHeadings = (delimiter: string) => names.some((name) => name.split(delimiter).some(isKey));
  const found = [";", "\t", ",", "|"].find(splitsHeadings);
  return found ? `: its headings are separated by ${JSON.stringify(found)}` : "";
}

/** Makes the test of whether a row is the header once more, as a tool prints it at the top of each screen. */
export function repeatsHeader(header: string): (row: string) => boolean {
  const wanted = folded(header);
  const [start = ""] = header.trim().split(/\s/);
  return (row) => row.includes(start) && folded(row) === wanted;
}
