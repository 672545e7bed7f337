import { packedLibrary } from "./packed-library.js";

let measure: ((text: string) => number) | undefined;

/** How many cells of a terminal a text fills. */
export function textWidth(text: string): number {
  if (!/[^\0-\x7f]/.test(text)) return text.length;
  measure ??= packedLibrary("string-width").default;
  return measure(text);
}
