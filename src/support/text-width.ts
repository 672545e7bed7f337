import { packedLibrary } from "./packed-library.js";

/** Outside ASCII: one letter, or a run of what can join into one picture, such as the parts of an emoji. */
const PIECE = /[\u1100-\u11ff]+|[^\0-\x7f\P{L}]|[^\0-\x7f\p{L}]+/gu;
const MOST_REMEMBERED = 20_000;

let measure: ((text: string) => number) | undefined;
const widths = new Map<string, number>();

/** How many cells of a terminal a text fills. */
export function textWidth(text: string): number {
  if (!/[^\0-\x7f]/.test(text)) return text.length;
  return (text.match(PIECE) ?? []).reduce((width, piece) => width - piece.length + pieceWidth(piece), text.length);
}

/** The library takes microseconds for each character, which a long table would pay for every row. */
function pieceWidth(piece: string): number {
  let width = widths.get(piece);
  if (width === undefined) {
    measure ??= packedLibrary("string-width").default;
    width = measure(piece);
    if (widths.size < MOST_REMEMBERED) widths.set(piece, width);
  }
  return width;
}
