import { indentOf } from "./excerpt.js";

/** Reads the block of YAML that Node prints under a test in TAP. Each key gives the lines of its value. */
export function readDetails(lines: string[]): Record<string, string[]> {
  const margin = indentOf(lines[0] ?? "");
  const details: Record<string, string[]> = {};
  let value: string[] = [];
  for (const line of lines) {
    const [, key, scalar = ""] = /^(\w+):(?: (.*))?$/.exec(line.slice(margin)) ?? [];
    if (key === undefined) value.push(line.slice(margin + 2));
    else {
      value = scalar === "" || scalar === "|-" ? [] : [unquoted(scalar)];
      details[key] = value;
    }
  }
  return details;
}

/** Node quotes a value of one line as its console does. */
function unquoted(scalar: string): string {
  const inner = /^(['"`])(.*)\1$/.exec(scalar)?.[2];
  return inner?.replace(/\\([\\'])/g, "$1") ?? scalar;
}

/** The error of a test, written as the console would show it. */
export function errorLines({ name, code, error = [], expected, actual, stack = [] }: Record<string, string[]>) {
  const [first = "", ...rest] = error;
  const ownCode = code?.filter((each) => !/^ERR_(?:ASSERTION|TEST_FAILURE)$/.test(each)) ?? [];
  const kind = [...(name ?? []), ...ownCode].join(" ");
  // An assertion with a message of its own does not show what it has compared.
  const hidesValues = expected && actual && !/^(?:Expected |The expression evaluated)/.test(first);
  const values = hidesValues ? [`expected: ${expected.join("\n")}`, `actual: ${actual.join("\n")}`] : [];
  return [kind ? `${kind}: ${first}` : first, ...rest, ...values, ...stack.map((frame) => `at ${frame}`)];
}
