import { maskUrls } from "../../adapters/convert/escapes.js";
import { Mismatch } from "../../adapters/mismatch.js";
import { KINDS, type Kind, type StandardKind } from "./kinds.js";

export interface ErrorExtras {
  hint?: string;
  details?: Record<string, unknown>;
  /** The kinds that a manifest adds. */
  kinds?: Record<string, Kind>;
}

/** A failure of a declared kind. */
export class WrapError extends Error {
  override name = "WrapError";
  readonly kind: string;
  readonly exitCode: number;
  readonly retryable: boolean;
  hint?: string;
  details?: Record<string, unknown>;

  constructor(kind: StandardKind | (string & {}), message: string, { hint, details, kinds }: ErrorExtras = {}) {
    super(maskUrls(message).toWellFormed());
    const table: Record<string, Kind> = { ...KINDS, ...kinds };
    const { exit_code, retryable = false }: Kind = table[kind] ?? KINDS.internal;
    this.kind = kind;
    this.exitCode = exit_code;
    this.retryable = retryable;
    this.hint = hint;
    this.details = details;
  }

  toJSON() {
    return { kind: this.kind, message: this.message, hint: this.hint, details: this.details };
  }
}

/** Gives anything thrown a declared kind. */
export function toWrapError(error: unknown): WrapError {
  if (error instanceof WrapError) return error;
  if (error instanceof Mismatch) return fromMismatch(error);
  const { message = String(error), syscall, code } = (error ?? {}) as NodeJS.ErrnoException;
  if (!syscall) return new WrapError("internal", message);
  return new WrapError(code === "EACCES" || code === "EPERM" ? "permission_denied" : "io", message);
}

function fromMismatch({ message, line, lineNumber, rule }: Mismatch): WrapError {
  const shown = line && maskUrls(line.slice(0, 5000)).slice(0, 300).toWellFormed();
  const where = shown === undefined ? "" : `line ${lineNumber} of the output, ${JSON.stringify(shown)}: `;
  return new WrapError("output_mismatch", `${where}${message}${rule ? ` (tried ${rule})` : ""}`, {
    hint: "Use the text format to see the tool's own output",
    details: { line: shown, line_number: lineNumber, rule },
  });
}
