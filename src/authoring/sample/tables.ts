import type { Raw } from "../../../adapters/types.js";
import type { Candidate } from "./candidate.js";
import { columnsUnder } from "./columns.js";
import { ignoring, isBlank, isHeading, isRuling, MAX_TITLE_LINES, wordsOf } from "./lines.js";

/** Parsers for a padded table with a header, which may have titles above it and totals below. */
export function* tableCandidates(lines: string[]): Generator<Candidate> {
  for (const at of headerLines(lines)) {
    const header = lines[at] as string;
    const below = lines.slice(at + 1).filter((line) => !isBlank(line));
    const body = isRuling(below[0] ?? "") ? below.slice(1) : below;
    for (const footer of footers(body)) {
      const rows = body.slice(0, body.length - footer.length).filter((line) => !isRuling(line));
      const skip = lines.slice(0, at).every(isBlank) ? undefined : at;
      const parser = { type: "table" as const, skip, ignore: ignoring([...body.filter(isRuling), ...footer]) };
      const hasAllRows = (records: Raw[]) => records.length === rows.length && !records.some(hasCellsRunTogether);
      const readings = headingReadings(header, rows);
      const byWords = { ...parser, delimiter: "whitespace" };
      for (const keys of readings) yield { parser, keys, accepts: (found) => hasAllRows(found) && fillsColumns(found) };
      for (const keys of readings)
        if (rows.every((row) => wordsOf(row).length === keys.length) || /^[^a-z]*$/.test(header))
          yield { parser: byWords, keys, accepts: hasAllRows };
      for (const keys of readings) yield { parser, keys, accepts: hasAllRows };
      // Cells that share no edge with their headings are beyond the table parser, but a pattern can read them.
      yield* columnsUnder(header, rows, { skip: at + 1, ignore: ignoring([...below.filter(isRuling), ...footer]) });
    }
  }
}

/** The places of lines that may be the header. One with a ruling below it comes first. */
function headerLines(lines: string[]): number[] {
  const isHeader = (line: string, at: number) => {
    const words = wordsOf(line);
    const isUnderlined = isRuling(lines[at + 1] ?? "");
    const named = words.filter(isHeading).length;
    const isSentence = !/\S\s\s|\t/.test(line.trim()) && /[a-z]/.test(line) && !isUnderlined;
    return (
      words.length > 1 &&
      words.some(({ length }) => length > 1) &&
      named >= words.length - Number(isUnderlined) &&
      !isSentence &&
      !/^\S+: /.test(line)
    );
  };
  const places = lines.slice(0, MAX_TITLE_LINES).flatMap((line, at) => (isHeader(line, at) ? [at] : []));
  const underlined = places.filter((at) => isRuling(lines[at + 1] ?? ""));
  // Further down, a line of words is more likely a row of a table without a header.
  const isNearTop = (at: number) => lines.slice(0, at).filter((line) => !isBlank(line)).length <= 2;
  const mayBeRow = (at: number) => /^\s*[a-z]/.test(lines[at] ?? "") && !/\d/.test(lines[at + 1] ?? "");
  return [...new Set([...underlined, ...places.filter((at) => isNearTop(at) && !mayBeRow(at))])].slice(0, 3);
}

/** The last lines that may be no rows, the likeliest first. */
function footers(body: string[]): string[][] {
  const ruling = body.findLastIndex(isRuling);
  const totals = body.slice(-3).findIndex((line) => /^\s*(total\b|\(?\d+ (rows?|files?|items?|entries)\b)/i.test(line));
  if (ruling > 0 && ruling >= body.length - 3) return [body.slice(ruling), []];
  return totals >= 0 ? [body.slice(-3).slice(totals), []] : [[]];
}

/** The ways to cut a header into headings. Two words that one space parts may be one heading. */
function headingReadings(header: string, rows: string[]): string[][] {
  const words = [...header.matchAll(/\S+/g)];
  const joining = (belongsToLast: (word: string, gap: number) => boolean) => {
    const headings: string[] = [];
    for (const { 0: word, index } of words) {
      const isClose = header[index - 1] === " " && /\S/.test(header[index - 2] ?? "");
      headings.push(isClose && belongsToLast(word, index - 1) ? `${headings.pop()} ${word}` : word);
    }
    return headings;
  };
  const goesOn = (word: string) => /^[a-z(]/.test(word) && /^\s*[A-Z]/.test(header);
  const isBridged = (gap: number) => rows.some((row) => /\S/.test(row[gap] ?? ""));
  const readings = [
    joining(goesOn),
    joining((word, gap) => goesOn(word) || isBridged(gap)),
    joining(() => true),
    joining(() => false),
  ];
  return [...new Map(readings.map((headings) => [headings.length, headings])).values()].filter(
    ({ length }) => length > 1,
  );
}

const fillsColumns = (records: Raw[]) =>
  Object.keys(records[0] ?? {}).every((key) => records.some((record) => record[key] !== undefined));

const hasCellsRunTogether = (record: Raw) =>
  Object.values(record)
    .slice(0, -1)
    .some((cell) => /\S {3,}\S/.test(String(cell)));
