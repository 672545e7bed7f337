import { isObject } from "../../src/support/is-object.js";
import { atLine, Mismatch } from "../mismatch.js";
import type { Adapter, Raw } from "../types.js";
import { scanJson } from "./json-scan.js";

export interface JsonOptions {
  /** The keys that lead to the records. What stands beside them is read by the manifest's `envelope`. */
  path?: string | string[];
  /** The records are the values of an object; each gets its name as `key`. */
  entries?: boolean;
  /** The key under which a record holds further records. Each gets its `depth` and its `parent` record. */
  children?: string;
}

/** A tool's own JSON: an array, an object, or one value after another. */
export const json: Adapter<JsonOptions> = (context, options) => {
  const path = [options.path ?? []].flat();
  const { entries, children } = options;
  let count = 0;

  const emit = (value: unknown, extra?: Raw) => {
    const own = isObject(value) ? value : { value };
    const record = extra ? { ...own, ...extra } : own;
    context.emit(record);
    if (children) emitAll(record[children], { depth: Number(record.depth) + 1, parent: record });
  };
  const emitAll = (values: unknown, extra?: Raw) => {
    if (Array.isArray(values)) for (const value of values) emit(value, extra);
    else if (entries && isObject(values)) for (const key of Object.keys(values)) emit(values[key], { ...extra, key });
    else if (values !== undefined && values !== null) emit(values, extra);
  };
  const top = children ? { depth: 0 } : undefined;

  const reading = (use: (value: unknown) => void) => (text: string) => {
    try {
      count++;
      use(parseJson(text));
    } catch (error) {
      throw atLine(error, text.trim(), count);
    }
  };
  return scanJson(path, {
    element: reading((value) => emit(value, top)),
    document: reading((value) => {
      const found = path.reduce((at, key) => (isObject(at) ? at[key] : undefined), value);
      if (value === null || (found === undefined && !entries))
        throw new Mismatch("the JSON has nothing at the path", path.join("."));
      if (path.length > 0 && isObject(value)) context.envelope(value);
      emitAll(found, top);
    }),
  });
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
