import { isObject } from "../../src/support/is-object.js";
import { atLine, Mismatch } from "../mismatch.js";
import type { Adapter } from "../types.js";
import { scanJson, startOfLastJson } from "./json-scan.js";
import { wholeText } from "./split.js";
import { recordFinder, type TreeOptions } from "./tree.js";

export interface JsonOptions extends TreeOptions {
  /** Any text may come before the JSON. The envelope reads it as `preamble`. */
  preamble?: boolean;
  /** An empty object in a list is left out. */
  drop_empty?: boolean;
}

const EMPTY_OBJECT = /\{\s*\}/;

/** A tool's own JSON: an array, an object, or one value after another. */
export const json: Adapter<JsonOptions> = (context, options) => {
  const { path, element, document } = recordFinder(context, options);
  let count = 0;
  const reading = (use: (value: unknown) => void) => (text: string) => {
    try {
      count++;
      const value = parseJson(text);
      if (!options.drop_empty || !EMPTY_OBJECT.test(text)) use(value);
      else if (!isEmptyObject(value)) use(withoutEmptyItems(value));
    } catch (error) {
      throw atLine(error, text.trim(), count);
    }
  };
  if (!options.preamble) return scanJson(path, { element: reading(element), document: reading(document) });
  return wholeText((text) => {
    const start = startOfLastJson(text);
    context.envelope({ preamble: text.slice(0, start) });
    if (text.trim()) reading(document)(text.slice(start));
  });
};

const isEmptyObject = (value: unknown) => isObject(value) && Object.keys(value).length === 0;

function withoutEmptyItems(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => !isEmptyObject(item)).map(withoutEmptyItems);
  if (isObject(value)) for (const key of Object.keys(value)) value[key] = withoutEmptyItems(value[key]);
  return value;
}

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
