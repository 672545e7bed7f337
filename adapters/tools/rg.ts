import { fstatSync, statSync } from "node:fs";
import { attempt } from "../../src/support/attempt.js";
import type { Adapter, Rewrite } from "../types.js";
import { readMatches } from "./grep.js";

const BINARY_NOTICE =
  /^(.*?): (?:binary file matches|WARNING: stopped searching binary file after match) \(found "\\0" byte around offset \d+\)\n/s;

export const parse: Adapter = ({ emit }) => readMatches(emit, "\n", BINARY_NOTICE);

/** What rg prints depends on more than its arguments: on whether stdin is a pipe, and whether a path is a folder. */
export const rewrite: Rewrite = (call) => {
  const paths = call.operands.slice(call.has("-e", "-f") ? 0 : 1);
  const [first] = paths;
  const isFilter = first === undefined ? searchesStdin() : paths.includes("-") || paths.includes("/dev/stdin");
  if (isFilter) return { brief: { text: true } };
  if (call.has("-l", "--files-without-match", "-H")) return undefined;
  const isOneFile = paths.length === 1 && attempt(() => statSync(first as string).isFile());
  return isOneFile || call.has("-I") ? { brief: { hide: ["path"] } } : undefined;
};

function searchesStdin(): boolean {
  const stdin = attempt(() => fstatSync(0));
  return stdin !== undefined && (stdin.isFIFO() || stdin.isFile() || stdin.isSocket());
}
