/** Output that a parser does not understand. */
export class Mismatch extends Error {
  override name = "Mismatch";
  line?: string;
  lineNumber?: number;

  /** `rule` is the pattern or field that was tried. */
  constructor(
    message: string,
    readonly rule?: string,
  ) {
    super(message);
  }
}

/** Says which line a mismatch came from, unless it knows already. */
export function atLine(error: unknown, line: string, lineNumber: number): unknown {
  if (error instanceof Mismatch && error.line === undefined) Object.assign(error, { line, lineNumber });
  return error;
}

/** Output of another kind than the parser is for. Before any record, a read-only call is then run again, unparsed. */
export class NotForParsing extends Mismatch {}
