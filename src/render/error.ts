import type { WrapError } from "../errors/error.js";
import { isStructured } from "../plan/format.js";
import { escapeControls } from "./escape.js";
import { toJson } from "./json.js";

/** The last thing on stderr: one line of JSON in a structured format, and otherwise prose. */
export function formatError(format: string, error: WrapError): string {
  if (isStructured(format)) return `${toJson({ error: error.toJSON() })}\n`;
  const lines = `clispec-wrap: ${error.kind}: ${error.message}${error.hint ? `\n${error.hint}` : ""}`.split("\n");
  return lines.map((line) => `${escapeControls(line)}\n`).join("");
}
