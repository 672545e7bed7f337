import type { WrapError } from "../errors/error.js";
import { isStructured } from "../plan/format.js";
import { escapeControls } from "./escape.js";
import { toJson } from "./json.js";

/** The last thing on stderr: one line of JSON in a structured format, and otherwise prose. A model knows who speaks. */
export function formatError(format: string, error: WrapError, forModel = false): string {
  if (isStructured(format)) return `${toJson({ error: error.toJSON() })}\n`;
  const speaker = forModel ? "" : "clispec-wrap: ";
  const lines = `${speaker}${error.kind}: ${error.message}${error.hint ? `\n${error.hint}` : ""}`.split("\n");
  return lines.map((line) => `${escapeControls(line)}\n`).join("");
}
