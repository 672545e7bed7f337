import type { Raw } from "../../adapters/types.js";
import type { Plan } from "../plan/types.js";
import { joinJson, toJson } from "./json.js";
import { tableFormat } from "./table.js";
import { yamlFormat } from "./yaml.js";

/** Turns one result into text, piece by piece: `single`, or any number of `records` and then `close`. */
export interface Formatter {
  single(record: Raw): string;
  records(batch: Raw[]): string;
  close(closing: Raw): string;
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
    close: (closing) => `${opened ? "\n" : '{"items":['}],${toJson(closing).slice(1)}\n`,
  };
}

const ndjsonFormat = (): Formatter => ({
  single: oneLine,
  records: (batch) => `${joinJson(batch, "\n")}\n`,
  close: () => "",
});

/** `live`: records come without end, so none may be kept back. */
export function formatter(format: Plan["format"], live = false): Formatter {
  if (format === "json") return jsonFormat();
  if (format === "ndjson") return ndjsonFormat();
  return format === "yaml" ? yamlFormat() : tableFormat(live);
}

/** A whole document, such as the wrapper's own commands give. */
export function formatDocument(format: Plan["format"], document: Raw): string {
  const { items, ...closing } = document;
  const write = formatter(format);
  if (!Array.isArray(items)) return write.single(document);
  return (items.length > 0 ? write.records(items) : "") + write.close(closing);
}
