import type { Adapter, Raw } from "../../types.js";
import { Excerpt } from "../testing/excerpt.js";
import { everyLine } from "../testing/report.js";

/** One diagnostic must leave room for others on a model's page, although a C++ error can have hundreds of notes. */
const MAX_NOTES = 20;

export interface Diagnostic {
  path?: string;
  line_number?: string;
  column?: string;
  severity: string;
  code?: string;
  message: string;
  notes?: string[];
  fixable?: boolean;
}

/** Takes each line of a log, the blank ones too, and says whether it has understood that line. */
export type LineReader = (line: string) => boolean;

/** Makes the reader of one tool's default output. */
export type DiagnosticsReader = (findings: Findings) => LineReader;

/** Collects what a compiler or a linter says. A diagnostic stays open, for its notes, until the next one begins. */
export class Findings {
  /** The diagnostic that further lines belong to. */
  open?: Diagnostic;
  /** The values that stand beside the records. */
  readonly totals: Raw = {};
  /** What has been read is reason enough for a failing exit. An error always is. */
  explainsFailure = false;
  /** The lines that belong to no diagnostic. */
  readonly otherLines = new Excerpt();
  #notesLeftOut = 0;

  constructor(
    readonly cwd: string,
    private readonly emit: (diagnostic: Diagnostic) => void,
  ) {}

  /** Opens a diagnostic. Like the other methods that take a line's content, it gives true for "understood". */
  begin(diagnostic: Diagnostic): true {
    this.close();
    this.open = diagnostic;
    this.explainsFailure ||= diagnostic.severity === "error";
    return true;
  }

  continueMessage(text: string): boolean {
    if (this.open) this.open.message += `\n${text}`;
    return this.open !== undefined;
  }

  note(text: string): boolean {
    if (!this.open) return false;
    this.open.notes ??= [];
    if (this.open.notes.includes(text)) return true;
    if (this.open.notes.length < MAX_NOTES) this.open.notes.push(text);
    else this.#notesLeftOut++;
    return true;
  }

  keep(line: string): void {
    this.otherLines.add(line);
  }

  close(): void {
    if (this.#notesLeftOut > 0) this.open?.notes?.push(`${this.#notesLeftOut} more notes are in full_output`);
    if (this.open) this.emit(this.open);
    this.open = undefined;
    this.#notesLeftOut = 0;
  }
}

/** The named groups of a pattern that is found in a line. The caller's type says which of them always take part. */
export const groupsOf = <Groups = Diagnostic>(pattern: RegExp, line: string) =>
  pattern.exec(line)?.groups as Groups | undefined;

/** Makes the adapter for a command whose whole log is of one tool. What its reader does not understand is shown. */
export const adapterFor =
  (read: DiagnosticsReader): Adapter =>
  (context) => {
    const findings = new Findings(context.cwd, (diagnostic) => context.emit({ ...diagnostic }));
    const readLine = read(findings);
    const line = (text: string) => {
      if (!readLine(text) && text !== "") findings.keep(text);
    };
    return everyLine(line, ({ code, failed }) => {
      // A reader may hold a line until it has seen the next.
      line("");
      findings.close();
      // After an error the end of the whole log is shown, which says more than the other lines alone.
      const isError = failed || (code !== 0 && !findings.explainsFailure);
      const text = isError ? undefined : findings.otherLines.take().join("\n");
      context.envelope({ ...findings.totals, explained: findings.explainsFailure, text });
    });
  };
