import type { Options } from "../options/options.js";
import type { Plan } from "./types.js";

/** `selects`: the caller asked for certain fields or records, which the tool's own text cannot give. */
export function resolveFormat(options: Options, { terminal = false, stream = false, selects = false }): Plan["format"] {
  const { output = "auto", noInput } = options;
  const automatic = terminal && !noInput ? "text" : stream ? "ndjson" : "json";
  const format = output === "auto" ? automatic : output;
  return format === "text" && selects ? "table" : format;
}

export const isStructured = (format: string | undefined): boolean =>
  format === "json" || format === "ndjson" || format === "yaml" || format === "csv";
