import { stripVTControlCharacters } from "node:util";
import { type Fields, rawKeys } from "../../../adapters/convert/field.js";
import { recordConverter } from "../../../adapters/convert/record.js";
import type { ParserSpec } from "../../manifest/types.js";
import { succeeds } from "../../support/attempt.js";
import { type Candidate, readRecords } from "./candidate.js";
import { columnCandidates } from "./columns.js";
import { delimitedCandidates } from "./delimited.js";
import { documentCandidates } from "./documents.js";
import { inferFields } from "./infer-fields.js";
import { pairCandidates } from "./pairs.js";
import { tableCandidates } from "./tables.js";

export interface Proposal {
  cardinality: "single" | "unbounded";
  parser: ParserSpec;
  fields: Fields;
}

const WHOLE_LINES: Proposal = {
  cardinality: "unbounded",
  parser: { type: "lines", match: "(?<line>.*)" },
  fields: { line: { type: "string" } },
};

/** The first parser that reads all of a sample, and fields for what it found. The most telling formats are tried first. */
export async function propose(sample: string): Promise<Proposal> {
  const text = stripVTControlCharacters(sample.replace(/^\ufeff/, ""));
  const lines = text.split(/\r?\n/);
  const candidates: Candidate[] = [
    ...(await documentCandidates(text)),
    ...(text.includes("\0") ? [{ parser: { type: "records" as const, columns: ["value"] } }] : []),
    ...pairCandidates(lines),
    ...delimitedCandidates(lines),
    ...tableCandidates(lines),
    ...columnCandidates(lines),
  ];
  for (const candidate of candidates) {
    const proposal = await tryCandidate(candidate, sample);
    if (proposal) return proposal;
  }
  return WHOLE_LINES;
}

async function tryCandidate(candidate: Candidate, sample: string): Promise<Proposal | undefined> {
  const { parser, accepts, maybeSingle } = candidate;
  const records = await readRecords(candidate, sample);
  if (!records?.length || accepts?.(records) === false) return undefined;
  const fields = inferFields(records, parser.type === "json");
  const isSingle = maybeSingle === true && records.length === 1;

  // The fields tell a table which headings to look for, so the sample is read once more, as a call would read it.
  const again = await readRecords({ parser, keys: rawKeys(fields) }, sample, isSingle);
  const isUsable = Object.keys(fields).length > 0 && again && succeeds(() => again.map(recordConverter(fields)));
  return isUsable ? { cardinality: isSingle ? "single" : "unbounded", parser, fields } : undefined;
}
