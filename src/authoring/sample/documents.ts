import { parse as parseYaml } from "yaml";
import { parseJson } from "../../../adapters/parsers/json.js";
import type { Raw } from "../../../adapters/types.js";
import { attempt } from "../../support/attempt.js";
import { isObject } from "../../support/is-object.js";
import { type Candidate, readRecords } from "./candidate.js";
import { unlessEmpty } from "./lines.js";

/** The deepest that records are looked for in a document. */
const MAX_DEPTH = 3;
/** YAML is told from `Key: value` lines by a marker, a list, or a mapping inside a mapping. */
const YAML_SIGNS = /^(---(\s|$)|- [\w"'.-]+:(\s|$)|[\w.-]+:\s*\n\s*(- | [\w"'./-]+:(\s|$)))/m;

/** Parsers for a sample that is JSON, XML or YAML. */
export async function documentCandidates(text: string): Promise<Candidate[]> {
  if (/^\s*[[{]/.test(text))
    return treeCandidates(
      "json",
      attempt(() => parseJson(text)),
    );
  if (/^\s*</.test(text)) return xmlCandidates(text);
  if (!YAML_SIGNS.test(text)) return [];
  const document = attempt(() => parseYaml(text, { schema: "failsafe", logLevel: "error" }));
  // Several documents, or a line of prose, leave no mapping to look into.
  if (typeof document === "string" || (document === undefined && !/^---/m.test(text))) return [];
  return treeCandidates("yaml", document);
}

function treeCandidates(type: "json" | "yaml", document: unknown): Candidate[] {
  const whole = { parser: { type }, maybeSingle: !Array.isArray(document) };
  if (!isObject(document)) return [whole];
  const path = longestList(document);
  if (path) return [{ parser: { type, path: spelled(path) } }, whole];
  const values = Object.values(document);
  const [onlyKey] = values.length === 1 && isObject(values[0]) ? Object.keys(document) : [];
  if (areAlike(onlyKey === undefined ? values : Object.values(values[0] as Raw)))
    return [{ parser: { type, path: onlyKey, entries: true } }, whole];
  return onlyKey === undefined ? [whole] : [{ parser: { type, path: onlyKey }, maybeSingle: true }, whole];
}

async function xmlCandidates(text: string): Promise<Candidate[]> {
  const [root] = (await readRecords({ parser: { type: "xml" } }, text)) ?? [];
  if (!root) return [];
  const { element, parent: _parent, ...children } = root;
  const path = longestList(children);
  const whole = { parser: { type: "xml" as const }, maybeSingle: true };
  return path ? [{ parser: { type: "xml", path: [String(element), ...path] } }, whole] : [whole];
}

/** The keys that lead to the longest list of mappings, among those nearest to the top. */
function longestList(document: Raw): string[] | undefined {
  let level: { path: string[]; value: unknown }[] = [{ path: [], value: document }];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    level = level.flatMap(({ path, value }) =>
      isObject(value) ? Object.entries(value).map(([key, child]) => ({ path: [...path, key], value: child })) : [],
    );
    const lists = level.flatMap(({ path, value }) =>
      Array.isArray(value) && value.some(isObject) ? [{ path, length: value.length }] : [],
    );
    const longest = unlessEmpty(lists)?.reduce((best, list) => (list.length > best.length ? list : best));
    if (longest) return longest.path;
  }
  return undefined;
}

/** Whether these are several mappings that begin with the same key, as records that are kept under their names do. */
const areAlike = (values: unknown[]) =>
  values.length > 1 && values.every(isObject) && new Set(values.map((value) => Object.keys(value)[0])).size === 1;

const spelled = (path: string[]) => (path.length === 1 ? path[0] : path);
