import { Mismatch } from "../mismatch.js";
import type { Parser } from "../types.js";
import { checkLength } from "./split.js";

/**
 * Cuts JSON into pieces as it arrives: each element of the array at `path`, and each top-level value with that
 * array left empty. JSON.parse checks the pieces; this only follows strings and nesting.
 */
export function scanJson(path: string[], on: { element(text: string): void; document(text: string): void }): Parser {
  const keys: string[] = [];
  let depth = 0;
  let inString = false;
  let escaped = false;
  let streaming = false;
  let hasElements = false;
  let stringStart = 0;
  let document = "";
  let element = "";

  const onPath = () => depth === path.length && path.every((key, index) => keys[index] === JSON.stringify(key));

  const write = (text: string) => {
    let from = 0;
    const take = (to: number) => {
      const piece = text.slice(from, to);
      from = to;
      return piece;
    };
    for (let at = 0; at < text.length; at++) {
      const char = text[at];
      if (inString) {
        if (escaped) escaped = false;
        else if (char === "\\") escaped = true;
        else if (char === '"') inString = false;
      } else if (char === '"') {
        inString = true;
        stringStart = document.length + at - from;
      } else if (char === ":" && !streaming && depth <= path.length) {
        document += take(at);
        keys[depth - 1] = document.slice(stringStart).trim();
      } else if (char === "{" || char === "[") {
        if (char === "[" && !streaming && onPath()) {
          document += take(at + 1);
          streaming = true;
          hasElements = false;
        }
        depth++;
      } else if (char === "," || char === "]" || char === "}") {
        if (streaming && depth === path.length + 1) {
          const piece = element + take(at);
          element = "";
          streaming = char === ",";
          hasElements ||= streaming;
          if (streaming) from++;
          if (hasElements || piece.trim()) on.element(piece);
        }
        if (char !== "," && --depth <= 0) {
          on.document(document + take(at + 1));
          document = "";
          keys.length = 0;
        }
      }
    }
    if (streaming) element += take(text.length);
    else document += take(text.length);
    checkLength(element.length + document.length);
  };

  const end = () => {
    if (depth > 0) throw new Mismatch("the JSON ends too early", "json");
    if (document.trim()) on.document(document);
  };
  return { write, end };
}

/**
 * Where the object or array begins that ends this text, or 0 if there is none. It is searched backwards, because the text
 * before it may hold any brackets and quotes.
 */
export function startOfLastJson(text: string): number {
  const end = text.trimEnd().length - 1;
  if (text[end] !== "}" && text[end] !== "]") return 0;
  let depth = 0;
  let inString = false;
  for (let at = end; at >= 0; at--) {
    const char = text[at];
    // Read backwards, the quote that ends a string is its opening one, and no backslash can stand before that.
    if (inString) inString = char !== '"' || text[at - 1] === "\\";
    else if (char === '"') inString = true;
    else if (char === "}" || char === "]") depth++;
    else if ((char === "{" || char === "[") && --depth === 0) return at;
  }
  return 0;
}
