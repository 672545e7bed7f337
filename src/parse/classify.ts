import type { ErrorRule } from "../manifest/types.js";
import { withCaptures } from "../support/captures.js";
import { faultLine, isBoilerplate } from "./fault-line.js";

export interface Evidence {
  /** The name with which the tool signs its messages. */
  tool?: string;
  code: number;
  stdout: string;
  stderr: string;
  /** The caller's operands and flag values, which a message may repeat. */
  names: string[];
}

export interface Verdict {
  rule?: ErrorRule;
  message: string;
  hint?: string;
}

interface Found {
  line: string;
  groups?: Record<string, string | undefined>;
}

/** What a rule without a pattern, or with an empty one, finds. */
const ANYTHING: Found = { line: "" };

const QUOTED = /(?<![^\s=(:[])(?:'[^'\n]*'|"[^"\n]*"|‘[^‘’\n]*’|`[^`'\n]*['`])/g;

/** Finds the first rule that explains an exit. Exit 0 is looked at only by rules that name it. */
export function classify(rules: ErrorRule[], evidence: Evidence): Verdict {
  const { code, stdout, stderr, names } = evidence;
  for (const rule of rules) {
    if (rule.exit === undefined ? code === 0 : ![rule.exit].flat().includes(code)) continue;
    const inStderr = rule.stderr ? matchingLine(rule.stderr, stderr, names) : ANYTHING;
    const inStdout = rule.stdout ? matchingLine(rule.stdout, stdout, names) : ANYTHING;
    if (!inStderr || !inStdout) continue;
    const fill = (text?: string) => text && withCaptures(text, { ...inStdout.groups, ...inStderr.groups });
    return {
      rule,
      message: fill(rule.message) ?? messageOf(evidence, inStderr.line || inStdout.line),
      hint: fill(rule.hint),
    };
  }
  return { message: messageOf(evidence) };
}

/** The line on which a pattern is found, unless it is found only inside a name. */
function matchingLine(pattern: string, text: string, names: string[]): Found | undefined {
  for (const { index, 0: found, groups } of text.matchAll(new RegExp(pattern, "gm"))) {
    const start = index === 0 ? 0 : text.lastIndexOf("\n", index - 1) + 1;
    const end = text.indexOf("\n", index);
    const line = text.slice(start, end < 0 ? undefined : end);
    const spans = [
      ...[...line.matchAll(QUOTED)].map((quote) => [quote.index + 1, quote[0].length - 2] as const),
      ...names.filter((name) => name && line.includes(name)).map((name) => [line.indexOf(name), name.length] as const),
    ];
    const from = index - start;
    if (found === "" || !spans.some(([at, length]) => at <= from && from + found.length <= at + length))
      return { line: line.trim().slice(0, 1000), groups };
  }
  return undefined;
}

/** `matched` is the line that a rule found. Usage text may decide the kind, but another line names the fault. */
function messageOf({ code, stderr, stdout, tool }: Evidence, matched = ""): string {
  if (matched && !isBoilerplate(matched)) return matched;
  const output = stderr.trim() || stdout.trim();
  const line = faultLine(output, tool) ?? (matched || output.split(/[\r\n]/)[0]);
  return line?.slice(0, 1000) || `the tool exited with code ${code}`;
}
