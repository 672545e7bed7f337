// TOML. toml-patch takes a comment above a key to belong to that key, and removes the two together. So a key that has a
// line of its own is added and removed as that line, and the library changes the rest: values and inline tables.
import { isDeepStrictEqual } from "node:util";
import { parse, patch } from "@decimalturn/toml-patch";
import { attempt } from "../../../support/attempt.js";
import { isObject } from "../../../support/is-object.js";
import { lineBreakOf, type Path, type Syntax, valueAt } from "./syntax.js";

type Table = Record<string, unknown>;

export const toml: Syntax = {
  parse(text) {
    try {
      return parse(text);
    } catch (error) {
      // The library's message quotes the line, which may hold a secret.
      const { line = 1, column = 0, message } = error as Error & { line?: number; column?: number };
      throw new Error(`${line}:${column + 1}: ${message.trimEnd().split("\n").at(-1)}`);
    }
  },

  set(text, path, value) {
    const wanted = changed(text, path, value);
    const newLine = lineBreakOf(text);
    const line = `${path.at(-1)} = ${JSON.stringify(value)}${newLine}`;
    const tables = path.slice(0, -1);
    const added = tables.length === 0 ? line + text : `${text}${newLine}[${tables.join(".")}]${newLine}${line}`;
    return means(added, wanted) ? added : patch(text, wanted);
  },

  remove(text, path) {
    const wanted = changed(text, path, undefined);
    const isTable = isObject(valueAt(parse(text), path));
    const header = `(\\r?\\n)?\\[${path.join("\\.")}\\]\\r?\\n`;
    const keyLine = `^[ \\t]*${path.at(-1)}[ \\t]*=.*(\\r?\\n|$)`;
    const shorter = [...text.matchAll(new RegExp(isTable ? header : keyLine, "gm"))].flatMap(({ index, 0: found }) => [
      text.slice(0, index) + text.slice(index + found.length),
      // Where more follows a table's header, the line break before it has to stay.
      text.slice(0, index) + lineBreakOf(text) + text.slice(index + found.length),
    ]);
    return shorter.find((candidate) => means(candidate, wanted)) ?? patch(text, wanted);
  },
};

/** The document with one value set, or with undefined taken out. */
function changed(text: string, path: Path, value: unknown): Table {
  const root: Table = parse(text);
  let table = root;
  for (const key of path.slice(0, -1)) {
    table[key] ??= {};
    table = table[key] as Table;
  }
  if (value === undefined) delete table[path.at(-1) as string];
  else table[path.at(-1) as string] = value;
  return root;
}

const means = (text: string, wanted: Table) =>
  isDeepStrictEqual(
    attempt(() => withoutEmptyTables(parse(text))),
    withoutEmptyTables(wanted),
  );

/** Removing the header `[a.b]` also removes `a`, if nothing else is in it. */
function withoutEmptyTables(value: unknown): unknown {
  if (!isObject(value) || value instanceof Date) return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, withoutEmptyTables(inner)]);
  return Object.fromEntries(entries.filter(([, inner]) => !isDeepStrictEqual(inner, {})));
}
