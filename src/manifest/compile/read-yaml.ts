import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { type Place, problemsError, setOrigin } from "./problems.js";

const MAX_DEPTH = 40;
const MAX_ALIASES = 2000;
const MAX_EXPANDED_SIZE = 8 * 2 ** 20;
const MAX_FAULTS = 20;

/** What an editor or a web page leaves in a file unseen, which YAML would take for text or report as something else. */
const SPOILED: [RegExp, string][] = [
  [/\0|\ufffd/, "the file is not UTF-8; save it as UTF-8"],
  [/(?<=^[ -]{0,80}|:)\u00a0/m, "a no-break space stands where a plain space belongs"],
  [/\r(?!\n)/, "a line ends in a carriage return alone; save the file with LF or CRLF"],
];

type Path = (string | number)[];

/** Parses one YAML file, noting where each mapping and list stands. */
export function readYaml(file: string, source: string): object {
  const text = source.replace(/^\ufeff/, "");
  const lineCounter = new LineCounter();
  // The library's own check for repeated keys takes quadratic time.
  const settings = { lineCounter, merge: true, stringKeys: true, uniqueKeys: false, prettyErrors: false };
  const document = parseDocument(text, { ...settings, logLevel: "error" });
  const place = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    const lineText = text.slice(lineCounter.lineStarts[line - 1], lineCounter.lineStarts[line]);
    return { file, line, column: col, text: lineText.trimEnd().slice(0, 200) };
  };
  const refuse = (offset: number, message: string) => problemsError([{ ...place(offset), message }]);

  for (const [pattern, message] of SPOILED) if (pattern.test(text)) throw refuse(text.search(pattern), message);
  const faults =
    document.errors.length > 0
      ? document.errors.map(({ pos, message }) => [pos[0], message] as const)
      : nodeFaults(document);
  if (faults.length > 0)
    throw problemsError(faults.slice(0, MAX_FAULTS).map(([at, message]) => ({ ...place(at), message })));
  let root: unknown;
  try {
    root = document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (error) {
    throw refuse(0, (error as Error).message);
  }
  if (typeof root !== "object" || root === null || Array.isArray(root)) {
    throw refuse(0, "expected a mapping that begins with `manifest: 1`");
  }

  const sizes = new Map<object, number>();
  const measure = (value: unknown, path: Path): number => {
    if (typeof value !== "object" || value === null) return String(value).length + 1;
    if (path.length > MAX_DEPTH) throw refuse(offsetOf(document, path), `nested deeper than ${MAX_DEPTH} levels`);
    let size = sizes.get(value);
    if (size !== undefined) return size;
    size = Object.entries(value).reduce((sum, [key, child]) => sum + key.length + measure(child, [...path, key]), 1);
    if (size > MAX_EXPANDED_SIZE) throw refuse(offsetOf(document, path), "aliases expand this past the limit of 8 MiB");
    sizes.set(value, size);
    setOrigin(value, (key, part) => place(offsetOf(document, key === undefined ? path : [...path, key], part)));
    return size;
  };
  measure(root, []);
  return root;
}

function nodeFaults(document: Document): [number, string][] {
  const faults: [number, string][] = [];
  const anchors = new Set<string | undefined>();
  let aliases = 0;
  visit(document, (_key, node, path) => {
    if (!isNode(node)) return;
    const fault = (message: string, at: { range?: number[] | null } = node) =>
      void faults.push([at.range?.[0] ?? 0, message]);
    if (path.length > MAX_DEPTH * 2) return fault(`nested deeper than ${MAX_DEPTH} levels`) ?? visit.BREAK;
    if (isAlias(node) && ++aliases > MAX_ALIASES)
      return fault(`more than the limit of ${MAX_ALIASES} aliases`) ?? visit.BREAK;
    if (isAlias(node) && !anchors.has(node.source)) fault(`no anchor &${node.source} stands above this alias`);
    anchors.add(node.anchor);
    if (isScalar(node) && node.type === "PLAIN" && /^[“‘].*[”’]$/.test(String(node.value))) {
      fault("curly quotes do not quote; use straight ones");
    }
    const keys = new Set<unknown>();
    for (const { key } of isMap(node) ? node.items : []) {
      if (isScalar(key) && keys.size === keys.add(key.value).size) fault(`the key ${key.source} is repeated`, key);
    }
    return undefined;
  });
  return faults;
}

/** Follows a path as far as the document has it. */
function offsetOf(document: Document, path: Path, part: "key" | "value" = "key"): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) && node.items.find((item) => isScalar(item.key) && String(item.key.value) === `${key}`);
    node = pair ? pair.value : isSeq(node) ? node.items[Number(key)] : undefined;
    const marker = pair && (part === "key" || !isScalar(node)) ? pair.key : node;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}
