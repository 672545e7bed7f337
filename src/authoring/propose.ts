import type { Fields } from "../../adapters/convert/field.js";
import { adapters } from "../../adapters/parsers/index.js";
import { parseJson } from "../../adapters/parsers/json.js";
import type { Adapter, Context, Raw } from "../../adapters/types.js";
import type { ParserSpec } from "../manifest/types.js";
import { attempt } from "../support/attempt.js";
import { isObject } from "../support/is-object.js";
import { inferFields } from "./infer-fields.js";

export interface Proposal {
  cardinality: "single" | "unbounded";
  parser: ParserSpec;
  fields: Fields;
}

const WHOLE_LINES: ParserSpec = { type: "lines", match: "(?<line>.*)" };

/** The first parser that reads all of a sample, and fields for what it found. */
export async function propose(sample: string): Promise<Proposal> {
  const lines = sample
    .replace(/^\ufeff/, "")
    .split(/\r?\n/)
    .filter((line) => line.trim());
  // Headings with a space in them are told by the wider gaps around them.
  const headings = /\S {2,}\S/.test(lines[0] ?? "") ? (lines[0] as string).trim().split(/ {2,}/) : [];
  for (const parser of [...candidates(sample, lines), WHOLE_LINES]) {
    for (const keys of parser.type === "table" && !parser.delimiter ? [[], headings] : [[]]) {
      const records = await tryParser(parser, sample, keys);
      const sparse =
        records?.length &&
        Object.keys(records[0] ?? {}).some((key) => records.every((record) => record[key] === undefined));
      if (!records?.length || (sparse && keys !== headings)) continue;
      const one =
        records.length === 1 &&
        (parser.type === "key-value" || (parser.type === "json" && !parser.path && !sample.trim().startsWith("[")));
      return {
        cardinality: one ? "single" : "unbounded",
        parser,
        fields: inferFields(records, parser.type === "json"),
      };
    }
  }
  return { cardinality: "unbounded", parser: WHOLE_LINES, fields: { line: { type: "string" } } };
}

function* candidates(sample: string, lines: string[]): Generator<ParserSpec> {
  const [first = ""] = lines;
  if (/^\s*[[{]/.test(first)) {
    const document = attempt(() => parseJson(sample));
    const lists = isObject(document)
      ? Object.keys(document).filter((key) => Array.isArray(document[key]) && document[key].some(isObject))
      : [];
    yield { type: "json", path: lists.length === 1 ? lists[0] : undefined };
  }
  if (sample.includes("\0")) yield { type: "records", columns: ["value"] };
  for (const [separator, pattern] of [
    [":", /^\s*[^\s:][^:]{0,60}:(\s|$)/],
    ["=", /^\s*[\w.-]+ ?=/],
  ] as const) {
    const continuation = lines.some((line) => !pattern.test(line)) || undefined;
    if (!pattern.test(first) || !lines.every((line) => pattern.test(line) || /^\s/.test(line))) continue;
    const key = (line: string) => line.slice(0, line.indexOf(separator)).trim();
    const unparted = !/\n\s*\n\s*\S/.test(sample) && lines.filter((line) => key(line) === key(first)).length > 1;
    yield { type: "key-value", separator, continuation, start: unparted ? key(first) : undefined };
  }
  const hasHeader = (cells: string[]) =>
    lines.length > 1 && cells.every((cell) => /^"?[A-Za-z%#]/.test(cell.trim()) && !/[/@]|\d$/.test(cell));
  const numbered = (cells: string[]) => (hasHeader(cells) ? undefined : cells.map((_, at) => `column_${at + 1}`));
  const even = (delimiter: string) =>
    first.includes(delimiter) && lines.every((line) => line.split(delimiter).length === first.split(delimiter).length);
  for (const delimiter of ["\t", "|", ";", ":"].filter(even))
    yield { type: "table", delimiter, columns: numbered(first.split(delimiter)) };
  if (/,\S/.test(first)) yield { type: "csv", columns: numbered(first.split(",")) };
  const words = first.trim().split(/\s+/);
  if (words.length > 1 && hasHeader(words)) yield* [{ type: "table" }, { type: "table", delimiter: "whitespace" }];
  else if (words.length > 1 && lines.every((line) => line.trim().split(/\s+/).length === words.length))
    yield { type: "table", columns: numbered(words) };
}

async function tryParser(spec: ParserSpec, sample: string, keys: string[]): Promise<Raw[] | undefined> {
  const records: Raw[] = [];
  const context = { keys, single: false, emit: (record: Raw) => void records.push(record), envelope() {} };
  try {
    const parser = await (adapters[spec.type as keyof typeof adapters] as Adapter)(context as unknown as Context, spec);
    await parser.write(sample);
    await parser.end({ code: 0, stderr: "", failed: false });
    return records;
  } catch {
    return undefined;
  }
}
