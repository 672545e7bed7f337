import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { type Place, problemsError, setOrigin } from "./problems.js";

const MAX_DEPTH = 40;
const MAX_ALIASES = 10_000;

type Path = (string | number)[];

/** Parses one YAML file, noting where each mapping and list stands. */
export function readYaml(file: string, source: string): object {
  const text = source.replace(/^\ufeff/, "");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, logLevel: "silent" });
  const place = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    const lineText = text.slice(lineCounter.lineStarts[line - 1], lineCounter.lineStarts[line]);
    return { file, line, column: col, text: lineText.trimEnd().slice(0, 200) };
  };
  const refuse = (offset: number, message: string) => problemsError([{ ...place(offset), message }]);

  const faults = document.errors.slice(0, 20).map(({ pos, message }) => ({ ...place(pos[0]), message }));
  if (faults.length > 0) throw problemsError(faults);
  let root: unknown;
  try {
    root = document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (error) {
    throw refuse(0, (error as Error).message);
  }
  if (typeof root !== "object" || root === null || Array.isArray(root)) {
    throw refuse(0, "expected a mapping that begins with `manifest: 1`");
  }

  const seen = new Set<object>();
  const visit = (value: unknown, path: Path) => {
    if (typeof value !== "object" || value === null || seen.has(value)) return;
    if (path.length > MAX_DEPTH) throw refuse(offsetOf(document, path), `nested deeper than ${MAX_DEPTH} levels`);
    for (const [key, child] of Object.entries(value)) visit(child, [...path, key]);
    seen.add(value);
    setOrigin(value, (key, part) => place(offsetOf(document, key === undefined ? path : [...path, key], part)));
  };
  visit(root, []);
  return root;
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
