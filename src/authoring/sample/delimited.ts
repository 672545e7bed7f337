import type { Candidate } from "./candidate.js";
import { ignoring, isBlank, isHeading, isRuling, numbered } from "./lines.js";

const DELIMITERS = ["\t", "|", "│", ",", ";", ":"];
const MAX_TITLES = 3;

/** Parsers for cells with a sign between them, with or without a header. */
export function* delimitedCandidates(all: string[]): Generator<Candidate> {
  const lines = all.filter((line) => !isBlank(line) && !isRuling(line));
  const ignore = ignoring(all.filter(isRuling));
  for (const delimiter of DELIMITERS) {
    const isCsv = delimiter === "," || delimiter === ";";
    const cellsOf = (line: string) => (isCsv ? line.replace(/"[^"]*"/g, "x") : line).split(delimiter);
    const parser = isCsv
      ? { type: "csv" as const, delimiter: delimiter === "," ? undefined : delimiter }
      : { type: "table" as const, delimiter, ignore };

    for (const [titles, first] of lines.slice(0, MAX_TITLES + 1).entries()) {
      const cells = cellsOf(first).map((cell) => cell.trim());
      const rows = lines.slice(titles + 1);
      const filled = cells.filter(Boolean);
      // A CSV row may run over several lines, so there the parser is the judge.
      const isEven = rows.every((row) => cellsOf(row).length === cells.length || (isCsv && /"/.test(rows.join(""))));
      if (filled.length < 2 || !isEven || looksPadded(delimiter, [first, ...rows])) continue;
      const isHeader = rows.length > 0 && filled.every(isHeading) && filled.length >= cells.length - 2;
      if (isHeader) yield { parser: { ...parser, skip: titles > 0 ? all.indexOf(first) : undefined } };
      else if (titles === 0) yield { parser: { ...parser, columns: numbered(cells.length) } };
    }
  }
  if (lines.length > 0 && lines.every((line) => /^[^\s:]+:\d+:/.test(line)))
    yield { parser: { type: "lines", match: String.raw`(?<path>[^:]+):(?<line>\d+):\s*(?<text>.*)` } };
}

/** A colon or a comma among padded columns belongs to a value, as in a time of day. A leading tab is indentation. */
function looksPadded(delimiter: string, lines: string[]): boolean {
  if (delimiter === "\t") return lines.every((line) => /^\t[^\t]*$/.test(line));
  if (delimiter === ":") return lines.some((line) => /^[^:]*\s/.test(line));
  return (delimiter === "," || delimiter === ";") && lines.every((line) => /^[^,;]*( {2}| \S+ \S+ )/.test(line));
}
