import type { Raw } from "../../adapters/types.js";
import type { Formatter } from "./formats.js";
import { toJson } from "./json.js";

/** The columns are sized to this many rows; a longer cell further down pushes its own row out. */
const SAMPLE_ROWS = 1000;
const MAX_WIDTH = 60;
const CONTROL = /[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;
const LETTERS: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

export function tableFormat(live: boolean): Formatter {
  let sample: Raw[] = [];
  let draw: ((records: Raw[]) => string) | undefined;
  const begin = () => {
    const names = Object.keys(sample[0] ?? {}).filter((name) => !/_(base64|truncated)$/.test(name));
    const header = Object.fromEntries(names.map((name) => [name, name.toUpperCase()]));
    const rows = sample.length > 0 ? [header, ...sample] : [];
    const widths = names.map((name) => rows.reduce((most, row) => Math.max(most, cell(row[name]).length), 0));
    const row = (record: Raw) =>
      names.map((name, at) => cell(record[name]).padEnd(Math.min(widths[at] ?? 0, MAX_WIDTH)));
    draw = (records) => records.map((record) => `${row(record).join("  ").trimEnd()}\n`).join("");
    sample = [];
    return draw(rows);
  };
  return {
    single: (record) => (record.parsed === false ? String(record.text) : pairs(record)),
    records(batch) {
      if (draw) return draw(batch);
      sample = sample.concat(batch);
      return live || sample.length >= SAMPLE_ROWS ? begin() : "";
    },
    close({ total: _total, truncated, ...rest }) {
      const rows = draw ? "" : begin();
      const notes = Object.entries(rest).filter(([, value]) => value !== null);
      const footer = pairs(Object.fromEntries(truncated ? [["truncated", true], ...notes] : notes));
      return rows + (footer && `\n${footer}`);
    },
  };
}

function pairs(record: Raw): string {
  const width = Math.max(0, ...Object.keys(record).map((name) => name.length));
  return Object.entries(record)
    .map(([name, value]) => `${escapeControls(name).padEnd(width)}  ${cell(value)}\n`)
    .join("");
}

function cell(value: unknown): string {
  if (value === null || value === undefined) return "-";
  if (typeof value === "string") return escapeControls(value);
  return typeof value === "object" ? escapeControls(toJson(value)) : String(value);
}

/** Keeps text from moving the cursor or reordering the line. */
export function escapeControls(text: string): string {
  return text.replace(CONTROL, (char) => {
    const code = char.charCodeAt(0);
    return LETTERS[char] ?? (code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u${code.toString(16)}`);
  });
}
