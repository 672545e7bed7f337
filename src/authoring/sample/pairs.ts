import type { Candidate } from "./candidate.js";
import { ignoring, isBlank, isRuling, literal } from "./lines.js";

const PAIRS = [
  [":", /^\s*(?!\d+:)[^\s:=][^:=]{0,80}:(\s|$)/],
  ["=", /^\s*[\w.-]+ ?=|^\s*\w[^=:]{0,80} =( |$)/],
] as const;

/** At least this share of a sample's lines must be pairs. The others are taken for titles. */
const LEAST_SHARE = 0.7;
const QUOTED_PAIR = /([\w.%:-]+)="[^"]*"/g;

/** Parsers for `Key: value` lines, and for lines of `KEY="value"`. */
export function* pairCandidates(all: string[]): Generator<Candidate> {
  const lines = all.filter((line) => !isBlank(line));
  yield* quotedPairs(lines);
  for (const [separator, pattern] of PAIRS) {
    const first = lines.findIndex((line) => pattern.test(line));
    const others = lines.filter((line) => !pattern.test(line));
    const continues = (line: string) => /^\s/.test(line) && !/^\s/.test(lines[first] ?? "") && !isRuling(line);
    const titles = others.filter((line) => !continues(line) || lines.indexOf(line) < first);
    const pairs = lines.length - others.length;
    if (first < 0 || pairs < (pairs + titles.length) * LEAST_SHARE || pairs < lines.length / 3) continue;

    const keys = lines.filter((line) => pattern.test(line)).map((line) => line.split(separator)[0]?.trim() ?? "");
    const hasParagraphs = /\S\n\s*\n\s*\S/.test(all.join("\n"));
    const repeats = keys.lastIndexOf(keys[0] as string) > 0;
    const continuation = titles.length < others.length || undefined;
    const ignore = ignoring(titles);
    const parser = {
      type: "key-value" as const,
      separator: separator === ":" ? undefined : separator,
      continuation,
      ignore,
    };
    if (repeats) yield { parser: { ...parser, start: hasParagraphs ? undefined : keys[0] } };
    // With `start`, a blank line does not end the one record.
    else if (hasParagraphs && new Set(keys).size > keys.length * LEAST_SHARE)
      yield { parser: { ...parser, start: keys[0] }, maybeSingle: true };
    else yield { parser, maybeSingle: true };
  }
}

function* quotedPairs(lines: string[]): Generator<Candidate> {
  const keysOfLines = lines.map((line) => [...line.matchAll(QUOTED_PAIR)].map(([, key]) => key as string));
  if (!keysOfLines.every((keys) => keys.length > 1)) return;
  const label = lines.every((line) => /^\S+: /.test(line)) ? "(?<name>\\S+): " : "";
  const groups = [...new Set(keysOfLines.flat())].map(
    (key) => `(?=(?:(?:.* )?${literal(key)}="(?<${key.replace(/\W|^\d/g, "_")}>[^"]*)")?)`,
  );
  yield { parser: { type: "lines", match: `${label}${groups.join("")}.*=".*"` } };
}
