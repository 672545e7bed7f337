import type { Fields } from "../../adapters/convert/field.js";
import type { Raw } from "../../adapters/types.js";
import type { Plan } from "../plan/types.js";
import { csvFormat } from "./csv.js";
import { joinJson, toJson } from "./json.js";
import { rowsFormat } from "./rows.js";
import { tableFormat } from "./table.js";
import { yamlFormat } from "./yaml.js";

/** Turns one result into text, piece by piece: `single`, or any number of `records` and then `close`. */
export interface Formatter {
  single(record: Raw): string;
  records(batch: Raw[]): string;
  close(closing: Raw): string;
}

/** What a table needs to know beyond the records. */
export interface Layout {
  /** The fields of a record. Without them, the columns are the keys of the first record. */
  fields?: Fields;
  /** Records come without end, so none may be kept back. */
  endless?: boolean;
  forModel?: boolean;
  /** Sizes and times are rounded for a person. */
  isReadable?: boolean;
  /** The columns of the terminal that a row has to fit. */
  width?: number;
}

const oneLine = (record: Raw) => `${toJson(record)}\n`;

function jsonFormat(): Formatter {
  let opened = false;
  return {
    single: oneLine,
    records(batch) {
      const lead = opened ? ",\n" : '{"items":[\n';
      opened = true;
      return lead + joinJson(batch, ",\n");
    },
    close(closing) {
      const members = toJson(closing).slice(1);
      return `${opened ? "\n" : '{"items":['}]${members === "}" ? "" : ","}${members}\n`;
    },
  };
}

const ndjsonFormat = (): Formatter => ({
  single: oneLine,
  records: (batch) => `${joinJson(batch, "\n")}\n`,
  close: () => "",
});

export function formatter(format: Plan["format"], layout: Layout = {}): Formatter {
  if (format === "json") return jsonFormat();
  if (format === "ndjson") return ndjsonFormat();
  if (format === "yaml") return yamlFormat();
  if (format === "csv") return csvFormat(layout);
  return layout.forModel ? rowsFormat(layout) : tableFormat(layout);
}

/** A whole document, such as the wrapper's own commands give. */
export function formatDocument(format: Plan["format"], document: Raw, layout?: Layout): string {
  const { items, ...closing } = document;
  const write = formatter(format, layout);
  if (!Array.isArray(items)) return write.single(document);
  return (items.length > 0 ? write.records(items) : "") + write.close(closing);
}
