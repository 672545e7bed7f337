// JSON, with or without comments. jsonc-parser finds the places. Its own `modify` would reformat the lines around a
// change, and drop the comments beside a member that it removes, so the edits are made here.
import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  type Node,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { lineBreakOf, nest, type Path, type Syntax } from "./syntax.js";

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

export const json: Syntax = {
  parse(text) {
    const errors: ParseError[] = [];
    const value = parse(text, errors, LENIENT);
    const [first] = errors;
    if (!first) return value === undefined ? {} : value;
    const lines = text.slice(0, first.offset).split("\n");
    const fault = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
    throw new Error(`${lines.length}:${(lines.at(-1) ?? "").length + 1}: ${fault.toLowerCase()}`);
  },

  set(text, path, value) {
    const root = parseTree(text, [], LENIENT);
    if (!root) return json.set(`${text}${/[^\n]$/.test(text) ? "\n" : ""}{}\n`, path, value);
    const key = path.at(-1) as string | number;
    const existing = typeof key === "string" && findNodeAtLocation(root, path);
    if (existing) return splice(text, existing.offset, existing.length, JSON.stringify(value));
    const parent = findNodeAtLocation(root, path.slice(0, -1));
    return parent ? insertFirst(text, parent, key, value) : json.set(text, path.slice(0, -1), nest([key], value));
  },

  remove(text, path: Path) {
    const node = findNodeAtLocation(parseTree(text, [], LENIENT) as Node, path) as Node;
    return removeMember(text, node.parent?.type === "property" ? node.parent : node);
  },
};

/** A new member goes first, with its own comma, where it comes between no other member and that one's comment. */
function insertFirst(text: string, parent: Node, key: string | number, value: unknown): string {
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const lineStart = text.lastIndexOf("\n", parent.offset) + 1;
  const newLine = lineBreakOf(text) + (/^[ \t]*/.exec(text.slice(lineStart))?.[0] ?? "");
  const label = typeof key === "string" ? `${JSON.stringify(key)}: ` : "";
  const member = `\n${label}${JSON.stringify(value, null, step)}`.replaceAll("\n", newLine + step);
  const after = parent.children?.length ? "," : parent.length === 2 ? newLine : "";
  return splice(text, parent.offset + 1, 0, member + after);
}

/** Takes out a member, the space before it and one comma. */
function removeMember(text: string, member: Node): string {
  const parent = member.parent as Node;
  const siblings = parent.children as Node[];
  const previous = siblings[siblings.indexOf(member) - 1];
  const comma = commaAfter(text, member) ?? (previous && commaAfter(text, previous));
  const before = text.slice(0, member.offset);
  const after = text.slice(member.offset + member.length);
  // The line break that ends a comment stays, if the rest of this line would otherwise become part of the comment.
  const keepsLineBreak = /\/\/[^\n]*\n\s*$/.test(before.slice(parent.offset)) && !/^,?[ \t]*\r?\n/.test(after);
  const start = keepsLineBreak ? member.offset : before.trimEnd().length;
  const isAlone = start === parent.offset + 1 && /^\s*[\]}]/.test(after);
  const end = isAlone ? parent.offset + parent.length - 1 : member.offset + member.length;
  const cuts = [{ offset: start, length: end - start }, ...(comma ? [{ offset: comma, length: 1 }] : [])];
  return applyEdits(
    text,
    cuts.map((cut) => ({ ...cut, content: "" })),
  );
}

function commaAfter(text: string, { offset, length }: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset + length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

const splice = (text: string, offset: number, length: number, content: string) =>
  applyEdits(text, [{ offset, length, content }]);
