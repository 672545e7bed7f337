import type { BriefChange, Call, Rewritten } from "../../types.js";

export interface Columns {
  always: string;
  /** Columns that can block or tell of the hardware, and so are fetched only when asked for. */
  optional: string;
  /** The optional columns that a flag stands for. */
  presets: Record<string, string>;
  /** The field that holds a column, where that is not the column's name in lower case. */
  fields: Record<string, string>;
}

/** The columns that the caller named with `--output`. */
export const namedColumns = (call: Call): string[] =>
  call.value("--output")?.toUpperCase().replace(/^\+/, "").split(",") ?? [];

/** Puts one `--output` in place of the caller's, with the usual columns and any others that were asked for. */
export function chooseColumns(call: Call, args: string[], columns: Columns): Rewritten {
  const { always, optional, presets, fields } = columns;
  const known = `${always},${optional}`.split(",");
  const named = namedColumns(call);
  const unknown = named.find((column) => !known.includes(column));
  if (unknown !== undefined) return { unparsed: `the column ${unknown} has no field` };
  const implied = Object.entries(presets).flatMap(([flag, preset]) => (call.has(flag) ? preset.split(",") : []));
  const fetched = new Set([...always.split(","), ...implied, ...named]);
  const shown = named.map((column) => fields[column] ?? column.toLowerCase());
  return { args: ["--json", "--bytes", `--output=${[...fetched]}`, ...args], brief: briefFor(call, shown) };
}

/** `--output +A` adds to the usual columns. One column without its heading is a bare value, to be copied. */
function briefFor(call: Call, shown: string[]): BriefChange | undefined {
  if (shown.length === 0) return undefined;
  if (call.value("--output")?.startsWith("+")) return { add: shown };
  return { show: [...shown, "depth"], text: shown.length === 1 && call.has("--noheadings") };
}
