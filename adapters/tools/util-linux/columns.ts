import type { Call, Rewritten } from "../../types.js";

export interface Columns {
  always: string;
  /** Columns that can block or tell of the hardware, and so are fetched only when asked for. */
  optional: string;
  /** The optional columns that a flag stands for. */
  presets: Record<string, string>;
}

/** The columns that the caller named with `--output`. */
export const namedColumns = (call: Call): string[] =>
  call.value("--output")?.toUpperCase().replace(/^\+/, "").split(",") ?? [];

/** Puts one `--output` in place of the caller's, with the usual columns and any others that were asked for. */
export function chooseColumns(call: Call, args: string[], { always, optional, presets }: Columns): Rewritten {
  const known = `${always},${optional}`.split(",");
  const named = namedColumns(call);
  const unknown = named.find((column) => !known.includes(column));
  if (unknown !== undefined) return { unparsed: `the column ${unknown} has no field` };
  const implied = Object.entries(presets).flatMap(([flag, columns]) => (call.has(flag) ? columns.split(",") : []));
  const columns = new Set([...always.split(","), ...implied, ...named]);
  return { args: ["--json", "--bytes", `--output=${[...columns]}`, ...args] };
}
