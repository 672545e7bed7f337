import { atLine, Mismatch } from "../mismatch.js";
import type { Adapter } from "../types.js";
import { scanJson } from "./json-scan.js";
import { recordFinder, type TreeOptions } from "./tree.js";

export type JsonOptions = TreeOptions;

/** A tool's own JSON: an array, an object, or one value after another. */
export const json: Adapter<JsonOptions> = (context, options) => {
  const { path, element, document } = recordFinder(context, options);
  let count = 0;
  const reading = (use: (value: unknown) => void) => (text: string) => {
    try {
      count++;
      use(parseJson(text));
    } catch (error) {
      throw atLine(error, text.trim(), count);
    }
  };
  return scanJson(path, { element: reading(element), document: reading(document) });
};

const STRING_OR_LONG_INTEGER = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\d.eE+-])(-?\d{16,})(?![\d.eE])/g;
const MARK = "\0integer:";

/** JSON.parse, except that an integer too large for a number becomes a bigint. */
export function parseJson(source: string): unknown {
  const text = source.trim();
  try {
    if (!/\d{16}/.test(text)) return JSON.parse(text);
    const marked = text.replace(STRING_OR_LONG_INTEGER, (all, digits?: string) =>
      digits && !Number.isSafeInteger(Number(digits)) ? JSON.stringify(MARK + digits) : all,
    );
    return JSON.parse(marked, (_key, value) =>
      typeof value === "string" && value.startsWith(MARK) ? BigInt(value.slice(MARK.length)) : value,
    );
  } catch (error) {
    throw new Mismatch(`not valid JSON: ${(error as Error).message}`, "json");
  }
}
