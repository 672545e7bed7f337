import { isObject } from "../../src/support/is-object.js";
import { Mismatch } from "../mismatch.js";
import type { Context, Raw } from "../types.js";

/** Where the records stand in a document of JSON or YAML. */
export interface TreeOptions {
  /** The keys that lead to the records. What stands beside them is read by the manifest's `envelope`. */
  path?: string | string[];
  /** The records are the values of an object; each gets its name as `key`. */
  entries?: boolean;
  /** The key under which a record holds further records. Each gets its `depth` and its `parent` record. */
  children?: string;
}

/** Emits the records of a whole `document`, or of one `element` of the list at the path. */
export function recordFinder(context: Context, options: TreeOptions) {
  const path = [options.path ?? []].flat();
  const { entries, children } = options;
  const top = children ? { depth: 0 } : undefined;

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
  const document = (value: unknown) => {
    // Null on the way is how many tools write an empty list.
    const found = path.reduce((at, key) => (isObject(at) ? at[key] : at === null ? null : undefined), value);
    if (found === undefined && !entries) throw new Mismatch("the document has nothing at the path", path.join("."));
    if (path.length > 0 && isObject(value)) context.envelope(value);
    emitAll(found, top);
  };
  return { path, document, element: (value: unknown) => emit(value, top) };
}
