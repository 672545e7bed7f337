import type { ErrorRule } from "../manifest/types.js";

export interface Evidence {
  code: number;
  stdout: string;
  stderr: string;
  /** The caller's operands and flag values, which a message may repeat. */
  names: string[];
}

export interface Verdict {
  rule?: ErrorRule;
  message: string;
}

const QUOTED = /(?<![^\s=(:[])(?:'[^'\n]*'|"[^"\n]*"|‘[^‘’\n]*’|`[^`'\n]*['`])/g;

/** Finds the first rule that explains an exit. Exit 0 is looked at only by rules that name it. */
export function classify(rules: ErrorRule[], evidence: Evidence): Verdict {
  const { code, stdout, stderr, names } = evidence;
  for (const rule of rules) {
    if (rule.exit === undefined ? code === 0 : ![rule.exit].flat().includes(code)) continue;
    const inStderr = rule.stderr === undefined ? "" : matchingLine(rule.stderr, stderr, names);
    const inStdout = rule.stdout === undefined ? "" : matchingLine(rule.stdout, stdout, names);
    if (inStderr === undefined || inStdout === undefined) continue;
    return { rule, message: rule.message ?? (inStderr || inStdout || summary(evidence)) };
  }
  return { message: summary(evidence) };
}

/** The line on which a pattern is found, unless it is found only inside a name. */
function matchingLine(pattern: string, text: string, names: string[]): string | undefined {
  for (const { index, 0: found } of text.matchAll(new RegExp(pattern, "gm"))) {
    const start = index === 0 ? 0 : text.lastIndexOf("\n", index - 1) + 1;
    const end = text.indexOf("\n", index);
    const line = text.slice(start, end < 0 ? undefined : end);
    const spans = [
      ...[...line.matchAll(QUOTED)].map((quote) => [quote.index + 1, quote[0].length - 2] as const),
      ...names.filter((name) => name && line.includes(name)).map((name) => [line.indexOf(name), name.length] as const),
    ];
    const from = index - start;
    if (!spans.some(([at, length]) => at <= from && from + found.length <= at + length))
      return line.trim().slice(0, 1000);
  }
  return undefined;
}

function summary({ code, stderr, stdout }: Evidence): string {
  const lines = (stderr.trim() || stdout.trim()).split(/[\r\n]+/).filter((line) => !/^(hint:|Try )/.test(line));
  const line = lines.find((text) => /^\W*(fatal|error|E):/i.test(text)) ?? lines.at(-1);
  return line?.trim().slice(0, 1000) || `the tool exited with code ${code}`;
}
