import { keyValue } from "../../parsers/key-value.js";
import type { Adapter, Raw } from "../../types.js";

/** Control paragraphs. Keys are in any case, and apt names a description after its language. */
export const parse: Adapter = (context) => {
  const emit = (paragraph: Raw) => {
    const record = Object.fromEntries(Object.entries(paragraph).map(([key, value]) => [key.toLowerCase(), value]));
    const key = Object.keys(record).find((name) => /^description(?!-md5)/.test(name));
    const [summary, ...lines] = key ? String(record[key]).split("\n") : [];
    const description = lines.map((line) => (line === "." ? "" : line)).join("\n");
    context.emit({ ...record, summary, description });
  };
  return keyValue({ ...context, emit }, { continuation: true });
};
