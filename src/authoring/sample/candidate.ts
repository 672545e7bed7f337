import { adapters } from "../../../adapters/parsers/index.js";
import type { Adapter, Context, Raw } from "../../../adapters/types.js";
import type { ParserSpec } from "../../manifest/types.js";

/** A parser that may fit a sample. */
export interface Candidate {
  parser: ParserSpec;
  /** Headings with spaces in them, which a padded table has to be told. */
  keys?: string[];
  /** If the parser finds one record, that is the whole result, and no list of one. */
  maybeSingle?: boolean;
  /** Whether what the parser found makes sense. */
  accepts?(records: Raw[]): boolean;
}

/** The raw records that a candidate finds in a sample. Undefined if it cannot read it all. */
export async function readRecords({ parser: spec, keys = [] }: Candidate, sample: string, single = false) {
  const records: Raw[] = [];
  const context = { keys, single, emit: (record: Raw) => void records.push(record), envelope() {} };
  try {
    const parser = await (adapters[spec.type as keyof typeof adapters] as Adapter)(context as unknown as Context, spec);
    await parser.write(sample);
    await parser.end({ code: 0, stderr: "", failed: false });
    return records;
  } catch {
    return undefined;
  }
}
