import { Mismatch } from "../../mismatch.js";
import { checkLength, splitOn } from "../../parsers/split.js";
import type { Adapter, Call, Parser, Raw } from "../../types.js";

const MATCH = /^([^\0]+)\0(\d+)\0(?:(\d+)\0)?(.*)$/s;
const BINARY = /^Binary file ([^\0]+) matches$/;
const COUNT = /^([^\0]+)\0(\d+)$/;

/** `git grep -z -n --column`. Under -z, only the column tells a match from its context. */
export const parse: Adapter = ({ call, emit }) => {
  const locate = locator(call);
  return splitRecords((text) => {
    const [, name, line_number, column, line] = MATCH.exec(text) ?? BINARY.exec(text) ?? [];
    if (name === undefined) return text === "--";
    const binary = line === undefined;
    emit({ ...locate(name), line_number, column, text: line, context: !binary && !column, binary });
    return true;
  });
};

/** `git grep -z --count`. */
export const counts: Adapter = ({ call, emit }) => {
  const locate = locator(call);
  return splitRecords((text) => {
    const [, name, count] = COUNT.exec(text) ?? [];
    if (name !== undefined) emit({ ...locate(name), count });
    return name !== undefined;
  });
};

/** `git grep -z -l` and `-L`. */
export const files: Adapter = ({ call, emit }) => {
  const locate = locator(call);
  return splitOn("\0", (name) => emit(locate(name)));
};

/** A name can hold newlines, so lines are joined until `take` knows them for a record. */
function splitRecords(take: (text: string) => boolean): Parser {
  let start = "";
  const onLine = (line: string) => {
    if (take(start + line)) start = "";
    else if (line.includes("\0")) throw new Mismatch("expected a name and a number");
    else start += `${line}\n`;
    checkLength(start.length);
  };
  return splitOn("\n", onLine, () => {
    if (start) throw new Mismatch("the output ends inside a name");
  });
}

/** In a tree, git puts the operand that named the tree before each path. */
function locator(call: Call): (name: string) => Raw {
  const dashes = call.tokens.findIndex(({ kind }) => kind === "dashes");
  const before = call.tokens.slice(0, dashes < 0 ? undefined : dashes).filter(({ kind }) => kind === "operand");
  const trees = before.slice(call.has("--regexp", "--file") ? 0 : 1).map(({ value = "" }) => value);
  trees.sort((a, b) => b.length - a.length);
  return (name) => {
    const revision = trees.find((tree) => name.startsWith(`${tree}:`));
    return { path: revision === undefined ? name : name.slice(revision.length + 1), revision };
  };
}
