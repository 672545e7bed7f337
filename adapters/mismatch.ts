// A user's module gets these classes from the published kit, which is another copy than the wrapper's own. So they are
// recognised by their names, and not by their prototypes.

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

  static override [Symbol.hasInstance](error: unknown): boolean {
    return error instanceof Error && (error.name === "Mismatch" || error.name === "NotForParsing");
  }
}

/** Output of another kind than the parser is for. Before any record, a read-only call is then run again, unparsed. */
export class NotForParsing extends Mismatch {
  override name = "NotForParsing";

  static override [Symbol.hasInstance](error: unknown): boolean {
    return error instanceof Error && error.name === "NotForParsing";
  }
}

/** Says which line a mismatch came from, unless it knows already. */
export function atLine(error: unknown, line: string, lineNumber: number): unknown {
  if (error instanceof Mismatch && error.line === undefined) Object.assign(error, { line, lineNumber });
  return error;
}
