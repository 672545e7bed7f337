import { type Field, isNullable } from "../../adapters/convert/field.js";
import type { Raw } from "../../adapters/types.js";
import { textWidth } from "../support/text-width.js";
import { escapeControls } from "./escape.js";
import type { Formatter, Layout } from "./formats.js";
import { toJson } from "./json.js";
import { readable } from "./readable.js";

/** The columns are sized to this many rows. A longer cell further down pushes its own row out. */
const SAMPLE_ROWS = 1000;
const MAX_PADDING = 60;
const NARROWEST_CUT = 4;
const GAP = "  ";

/** Aligned columns, for a person or a log. */
export function tableFormat(layout: Layout): Formatter {
  let sample: Raw[] = [];
  let draw: ((records: Raw[]) => string) | undefined;
  const begin = (hasAllRows: boolean) => {
    if (sample.length === 0) return "";
    const table = drawnFrom(sample, layout, hasAllRows);
    draw = table.draw;
    return table.header + draw(sample.splice(0));
  };
  return {
    single: (record) => pairs(record, layout),
    records(batch) {
      if (draw) return draw(batch);
      sample = sample.concat(batch);
      return layout.endless || sample.length >= SAMPLE_ROWS ? begin(false) : "";
    },
    close({ total: _total, truncated, ...rest }) {
      const rows = draw ? "" : begin(true);
      const notes = Object.entries(rest).filter(([, value]) => value !== null);
      const footer = pairs(Object.fromEntries(truncated ? [["truncated", true], ...notes] : notes), {});
      return rows + (footer && `\n${footer}`);
    },
  };
}

function drawnFrom(sample: Raw[], layout: Layout, hasAllRows: boolean) {
  const declared = Object.keys(layout.fields ?? sample[0] ?? {});
  const names = hasAllRows ? declared.filter((name) => sample.some((record) => name in record)) : declared;
  const headings = names.map((name) => (layout.isReadable ? name.replace(/_bytes$/, "") : name).toUpperCase());
  const cellsOf = (record: Raw) => names.map((name) => cell(record, name, layout));
  const rows = [headings, ...sample.map(cellsOf)];
  const needed = names.map((_, at) => Math.max(...rows.map((row) => textWidth(row[at] as string))));
  const mayBeCut = names.map((name) => !isQuantity(layout.fields?.[name]));
  const widths = layout.width
    ? shrunk(needed, mayBeCut, layout.width)
    : needed.map((width) => Math.min(width, MAX_PADDING));
  const line = (cells: string[]) => {
    const filled = cells.map((text, at) => {
      const width = widths[at] as number;
      return padded(width < (needed[at] as number) && layout.width ? shortened(text, width) : text, width);
    });
    return `${filled.join(GAP).trimEnd()}\n`;
  };
  return { header: line(headings), draw: (records: Raw[]) => records.map((record) => line(cellsOf(record))).join("") };
}

/** A part of a number or a time says nothing, or something false. */
const isQuantity = (field?: Field) =>
  field !== undefined && ["integer", "number", "size", "time", "duration"].includes(field.type);

/** Narrows the widest columns of text until a row fits the terminal. */
function shrunk(needed: number[], mayBeCut: boolean[], available: number): number[] {
  const room = available - GAP.length * (needed.length - 1);
  const capped = (most: number) => needed.map((width, at) => (mayBeCut[at] ? Math.min(width, most) : width));
  let most = Math.max(room, NARROWEST_CUT);
  while (most > NARROWEST_CUT && capped(most).reduce((sum, width) => sum + width, 0) > room) most--;
  return capped(most);
}

function shortened(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  const characters = [...text].slice(0, width);
  while (textWidth(characters.join("")) >= width) characters.pop();
  return `${characters.join("")}…`;
}

const padded = (text: string, width: number) => text + " ".repeat(Math.max(0, width - textWidth(text)));

function pairs(record: Raw, layout: Layout): string {
  const width = Math.max(0, ...Object.keys(record).map(textWidth));
  return Object.keys(record)
    .map((name) => `${padded(escapeControls(name), width)}${GAP}${cell(record, name, layout)}\n`)
    .join("");
}

function cell(record: Raw, name: string, { fields, isReadable }: Layout): string {
  const field = fields?.[name];
  // The brief view leaves a usual value out of its record, but in a column the gap would read as a missing one.
  const value = name in record || !field || isNullable(field) ? record[name] : (field.usual ?? field.default);
  if (value === null || value === undefined) return "-";
  const text = isReadable ? readable(value, field) : undefined;
  return escapeControls(text ?? (typeof value === "object" ? toJson(value) : String(value)));
}
